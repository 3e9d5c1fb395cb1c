#pragma once

#include <QColor>
#include <QString>

#include <span>

namespace katascope {

/// Every colour that is painted. `now` marks the current step and `done` the steps before it.
/// A colour named `...Text`, and `text`, `muted`, `good` and `bad`, can be read on any background.
struct Theme {
  QString id;

  // Backgrounds
  QColor window;
  QColor stage;
  QColor panel;
  QColor raised;
  /// Behind the current line of code.
  QColor nowTint;

  QColor outline;
  QColor text;
  QColor muted;
  QColor good;
  QColor bad;

  QColor now;
  QColor onNow;
  QColor nowText;
  QColor done;
  QColor onDone;
  QColor doneText;

  QColor keywordText;
  QColor literalText;
};

/// Dark, light and contrast.
std::span<const Theme> allThemes();

/// Null for an unknown id.
const Theme* findTheme(const QString& id);

/// `from` at 0, `to` at 1.
QColor mix(const QColor& from, const QColor& to, double amount);

QColor faded(QColor colour, double opacity);

} // namespace katascope

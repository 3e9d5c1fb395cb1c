#pragma once

#include "core/kata/Random.h"

#include <QStringList>
#include <QTimer>

class QWidget;

namespace katascope::test {

/// A seeded user who clicks, types, pastes and resizes without any aim.
///
/// It names no file to write, and it types no slash, so that it can run no program but those on
/// the PATH.
class Monkey {
public:
  Monkey(QWidget& window, std::uint64_t seed);

  /// Does one thing, and says what.
  QString act();

private:
  template <typename List>
  auto oneOf(const List& list) {
    return list[random_.below(static_cast<int>(std::size(list)))];
  }

  QWidget& frontWindow() const;
  QWidget& anyControl();
  QPoint pointIn(const QWidget& widget);

  QString click();
  QString drag();
  QString scroll();
  QString pressKey();
  QString paste();
  QString resize();
  QString useMenu();

  QWidget& window_;
  Random random_;
  QStringList pastes_;
  /// Gets it out of a dialog or a menu that runs an event loop of its own.
  QTimer rescue_;
};

} // namespace katascope::test

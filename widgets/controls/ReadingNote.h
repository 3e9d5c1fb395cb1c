#pragma once

#include "core/kata/Diagnostic.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace katascope {

/// Under the input box: how the input was read, or why it was refused and what would mend it.
class ReadingNote : public QWidget {
  Q_OBJECT

public:
  explicit ReadingNote(QWidget* parent = nullptr);

public slots:
  void showReading(const QString& summary, const std::vector<katascope::Diagnostic>& errors,
                   const katascope::Warnings& warnings);
  /// Offers a button with these words. Empty words remove it, as showReading() does.
  void offerRemedy(const QString& words);
  void setBusy(bool busy);

signals:
  void remedyChosen();
  void cancelled();

private:
  QLabel* summary_;
  QLabel* errors_;
  QLabel* warnings_;
  QPushButton* remedy_;
  QWidget* progress_;
};

} // namespace katascope

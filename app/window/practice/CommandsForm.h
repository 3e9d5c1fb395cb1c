#pragma once

#include "app/models/KataInfo.h"
#include "app/stories/practice/CommandsFile.h"

#include <QScrollArea>

class QLabel;
class QTextEdit;
class QPushButton;

namespace katascope {

/// Shows a folder's commands in full, lets them be changed, and asks whether to run them.
class CommandsForm : public QScrollArea {
  Q_OBJECT

public:
  /// The kata scores a project that names none.
  explicit CommandsForm(const KataInfo& kata, QWidget* parent = nullptr);

  /// Keeps what has been typed, unless the folder or its commands are others.
  void showCommands(const QString& folder, const story::Commands& commands);
  void showProblem(const QString& words);
  /// As its button does.
  void approve();

signals:
  void approved(const katascope::story::Commands& commands);
  void declined();

protected:
  void hideEvent(QHideEvent* event) override;

private:
  const KataInfo& kata_;
  std::optional<std::pair<QString, story::Commands>> shown_;
  QLabel* question_;
  std::vector<std::pair<QTextEdit*, std::string story::Commands::*>> boxes_;
  QLabel* problem_;
};

} // namespace katascope

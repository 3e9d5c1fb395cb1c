#pragma once

#include "app/models/story/StoryModel.h"
#include "widgets/story/StoryWidget.h"

#include <QWidget>

namespace katascope {

/// The ways to direct the chapter on the stage: which lines it shows and points at, and whether it
/// shows its results. Its actions() work while it is hidden too.
class DirectionBar : public QWidget {
  Q_OBJECT

public:
  DirectionBar(story::StoryModel& model, story::StoryWidget& stage);

signals:
  void directed(katascope::Step chapter, const katascope::story::Direction& show);
  void noticed(const QString& words);

private:
  using Selection = story::StoryWidget::Selection;

  QAction* add(const QString& text, const QString& button, const QKeySequence& key,
               const std::function<void(story::Direction&)>& change);
  /// The selected lines, or else a notice on how to select some.
  std::optional<Selection> selected();
  void refresh();

  story::StoryModel& model_;
  story::StoryWidget& stage_;
  QAction* results_ = nullptr;
  QAction* reset_ = nullptr;
};

} // namespace katascope

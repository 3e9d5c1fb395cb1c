#pragma once

#include "widgets/stage/StageView.h"
#include "widgets/story/StoryLayout.h"
#include "widgets/story/StorySlide.h"

namespace katascope::story {

/// A story's slide that answers the mouse: the timeline, the tests, the score and the table
/// can be clicked. The wheel and the up and down keys scroll the code.
class StoryWidget : public StageView {
  Q_OBJECT

public:
  StoryWidget(const std::shared_ptr<const Story>& story, ComparisonScenes scenes,
              QWidget* parent = nullptr);

  /// In the widget's coordinates.
  StoryLayout slideLayout() const;

public slots:
  /// After an edit. It forgets the chapter view.
  void setStory(const std::shared_ptr<const katascope::story::Story>& story);
  void setChapterView(const katascope::story::ChapterView& chapterView);

signals:
  void chapterPicked(katascope::Step step);
  /// A click on the timeline with Shift held.
  void comparisonPicked(katascope::Step step);
  void testPicked(int index);
  void scorePicked();
  /// The example behind a cell of the score's table.
  void inputPicked(const std::string& input);

protected:
  bool event(QEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

private:
  /// Something that can be clicked.
  struct Target {
    QString tip;
    std::function<void(Qt::KeyboardModifiers)> activate;
  };

  std::optional<Target> targetAt(QPointF point);

  ComparisonScenes scenes_;
  std::shared_ptr<const StorySlide> storySlide_;
};

} // namespace katascope::story

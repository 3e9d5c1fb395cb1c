#pragma once

#include "widgets/stage/StageView.h"
#include "widgets/story/StoryLayout.h"
#include "widgets/story/StorySlide.h"

namespace katascope::story {

/// A story's slide that answers the mouse: the timeline, the tests, the score and the table
/// can be clicked. The wheel and the up and down keys scroll the code, and the keys that step
/// first go through a chapter's pages. A drag, or Shift with up and down, selects lines.
class StoryWidget : public StageView {
  Q_OBJECT

public:
  struct Selection {
    std::string file;
    /// Where it began and where it now ends, in either order.
    int anchor = 0;
    int head = 0;

    LineRange lines() const { return {std::min(anchor, head), std::max(anchor, head)}; }
  };

  StoryWidget(const std::shared_ptr<const Story>& story, ComparisonScenes scenes,
              QWidget* parent = nullptr);

  /// In the widget's coordinates.
  StoryLayout slideLayout() const;
  const Story& story() const { return storySlide_->story(); }
  const std::optional<Selection>& selection() const { return selection_; }
  /// For a story whose results a room is still to guess.
  void hideLightsToCome();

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
  void paintEvent(QPaintEvent* event) override;

private:
  /// Something that can be clicked.
  struct Target {
    QString tip;
    std::function<void(Qt::KeyboardModifiers)> activate;
  };

  std::optional<Target> targetAt(QPointF point);
  /// Null if there is no line there.
  const TextLog::SourceLine* lineAt(QPointF point) const;
  void select(std::optional<Selection> selection);
  /// To the next line that is shown, up or down.
  void moveSelection(int way, bool extends);
  /// Says whether the chapter has such a page.
  bool turnBy(int pages);

  ComparisonScenes scenes_;
  std::shared_ptr<const StorySlide> storySlide_;
  std::optional<Selection> selection_;
};

} // namespace katascope::story

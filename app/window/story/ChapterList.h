#pragma once

#include "core/story/Edits.h"

#include <QListWidget>

namespace katascope {

/// A story's chapters, each with the mark of its phase. Several can be chosen.
class ChapterList : public QListWidget {
  Q_OBJECT

public:
  explicit ChapterList(QWidget* parent = nullptr);

  story::ChapterSet chosen() const;
  void showStory(const story::Story& story);
  /// Leaves the choice alone if the step is the current row already.
  void showStep(Step step);

signals:
  void stepPicked(katascope::Step step);

private:
  bool isShowing_ = false;
};

} // namespace katascope

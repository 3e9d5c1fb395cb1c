#pragma once

#include "app/window/files/DocumentFiles.h"
#include "app/window/story/StoryEditor.h"

namespace katascope {

/// Opens and saves the editor's story.
class StoryFiles : public DocumentFiles {
  Q_OBJECT

public:
  StoryFiles(StoryEditor& editor, QWidget& window);

  void open(const QString& path);
  /// Takes a story that has been read already. The path is empty if it has no file.
  void adopt(const SharedStory& story, const QString& path, const QString& remark);
  /// The same for one that would be lost unless it is saved.
  void adoptUnsaved(const SharedStory& story, const QString& remark);

private:
  QString title() const override;
  Writer writer() const override;
  Result<void> restore(const QString& copy) override;

  StoryEditor& editor_;
};

} // namespace katascope

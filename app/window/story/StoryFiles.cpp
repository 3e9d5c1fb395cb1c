#include "app/window/story/StoryFiles.h"

#include "app/files/Files.h"
#include "app/models/practice/PracticeFile.h"
#include "app/slides/Stories.h"
#include "core/story/StoryFile.h"

namespace katascope {

StoryFiles::StoryFiles(StoryEditor& editor, QWidget& window)
    : DocumentFiles(
          {QStringLiteral("story"), tr("story"), tr("Stories (*.story)"), tr("Save the Story")},
          editor.history(), window),
      editor_(editor) {
  connect(&editor, &StoryEditor::edited, this, &StoryFiles::followEdits);
}

void StoryFiles::open(const QString& path) {
  openWith(
      path, tr("Reading the story…"),
      [path](Job& job) { return openStory(path, Colouring::Coloured, job.cancellation()); },
      [this, path](const OpenedStory& read) {
        const Warnings warnings = warningsOf(read);
        adopt(read.spec.opened, path, warnings.empty() ? QString() : wordsOf(warnings.front()));
      });
}

void StoryFiles::adopt(const SharedStory& story, const QString& path, const QString& remark) {
  // The next save in the practice would write over an edit, or the edit over that run.
  const bool isLive = practice::isLiveStory(path);
  beginDocument(isLive ? QString() : path);
  editor_.reset(story);
  emit opened(isLive && remark.isEmpty() ? tr("This is a copy. The practice keeps its own story.")
                                         : remark);
}

void StoryFiles::adoptUnsaved(const SharedStory& story, const QString& remark) {
  beginDocument({});
  editor_.reset(story);
  editor_.history().resetClean();
  followEdits();
  emit opened(remark);
}

QString StoryFiles::title() const {
  return editor_.story() ? QString::fromStdString(editor_.story()->title) : QString();
}

StoryFiles::Writer StoryFiles::writer() const {
  return [story = editor_.story()] { return writeStory(*story); };
}

Result<void> StoryFiles::restore(const QString& copy) {
  return openStory(copy, Colouring::Coloured).map([this](const OpenedStory& read) {
    editor_.reset(read.spec.opened);
  });
}

} // namespace katascope

#include "app/window/talk/TalkFiles.h"

#include "app/files/Files.h"
#include "app/models/talk/RecentTalks.h"
#include "app/models/talk/TalkFile.h"
#include "app/slides/Talks.h"

namespace katascope {
namespace {

QString remarkOn(const Warnings& warnings) {
  if (warnings.empty()) {
    return {};
  }
  const QString more = TalkFiles::tr(" There are %1 such warnings: “katascope verify” lists them.");
  return wordsOf(warnings.front()) + (warnings.size() > 1 ? more.arg(warnings.size()) : QString());
}

} // namespace

TalkFiles::TalkFiles(TalkEditor& editor, QWidget& window)
    : DocumentFiles({QStringLiteral("kata"), tr("talk"), tr("Talks (*.kata)"), tr("Save the Talk")},
                    editor.history(), window),
      editor_(editor) {
  connect(&editor.model(), &TalkModel::changed, this, &TalkFiles::followEdits);
  connect(&editor, &TalkEditor::draftChanged, this, &TalkFiles::followEdits);
  const auto noteAsRecent = [this] {
    if (!path().isEmpty()) {
      noteRecentTalk(path());
    }
  };
  connect(this, &TalkFiles::opened, this, noteAsRecent);
  connect(this, &TalkFiles::saved, this, noteAsRecent);
}

void TalkFiles::startNew() {
  whenSafeToDrop([this] { adopt({}, {}); });
}

void TalkFiles::open(const QString& path) {
  openWith(
      path, tr("Checking the talk’s slides…"), [path](Job& job) { return openTalk(path, job); },
      [this, path](const TalkReading& reading) { adopt(reading, path); });
}

void TalkFiles::adopt(const TalkReading& reading, const QString& path) {
  beginDocument(path.startsWith(u":/") ? QString() : path);
  editor_.reset(reading.talk);
  emit opened(remarkOn(reading.warnings));
}

TalkFiles::Writer TalkFiles::writer() const {
  return [talk = editor_.talk()] { return writeTalk(talk); };
}

TalkFiles::Writer TalkFiles::writerOfUnsaved() const {
  if (!editor_.isModified() && !editor_.hasDraft()) {
    return nullptr;
  }
  return [talk = editor_.talkWithDraft()] { return writeTalk(talk); };
}

Result<void> TalkFiles::restore(const QString& copy) {
  return readTalkFile(copy).map(
      [this](const TalkReading& reading) { editor_.reset(reading.talk); });
}

} // namespace katascope

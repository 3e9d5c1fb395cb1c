#include "app/window/talk/TalkFiles.h"

#include "app/models/Files.h"
#include "app/models/talk/RecentTalks.h"
#include "app/models/talk/TalkFile.h"
#include "app/slides/Talks.h"
#include "app/window/Progress.h"
#include "widgets/controls/Roles.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace katascope {
namespace {

using namespace std::chrono_literals;

using Original = Autosave::Original;

QMessageBox* askAbout(QWidget& window, const QString& question) {
  auto* box = new QMessageBox(QMessageBox::Warning, QStringLiteral("Katascope"), {},
                              QMessageBox::NoButton, &window);
  box->setTextFormat(Qt::PlainText);
  box->setText(question);
  box->setAttribute(Qt::WA_DeleteOnClose);
  box->setEscapeButton(box->addButton(QMessageBox::Cancel));
  return box;
}

QPushButton* addAnswer(QMessageBox& box, const QString& text, QMessageBox::ButtonRole role,
                       const TalkFiles::Then& then) {
  QPushButton* button = box.addButton(text, role);
  QObject::connect(button, &QPushButton::clicked, box.parent(), then);
  return button;
}

QString remarkOn(const Warnings& warnings) {
  if (warnings.empty()) {
    return {};
  }
  const QString more = TalkFiles::tr(" There are %1 such warnings: “katascope verify” lists them.");
  return wordsOf(warnings.front()) + (warnings.size() > 1 ? more.arg(warnings.size()) : QString());
}

} // namespace

TalkFiles::TalkFiles(TalkEditor& editor, QWidget& window) : editor_(editor), window_(window) {
  autosaveTimer_.setSingleShot(true);
  autosaveTimer_.setInterval(200ms);
  connect(&autosaveTimer_, &QTimer::timeout, this, &TalkFiles::keepCopy);
  connect(&editor.model(), &TalkModel::changed, this, &TalkFiles::followEdits);
  connect(&editor, &TalkEditor::draftChanged, this, &TalkFiles::followEdits);
}

QString TalkFiles::name() const {
  if (!file_.path.isEmpty()) {
    return QFileInfo(file_.path).fileName();
  }
  const QString title = editor_.talk().title.left(60).simplified();
  return title.isEmpty() ? tr("Untitled talk") : title;
}

void TalkFiles::startNew() {
  whenSafeToDrop([this] {
    opening_.cancel();
    adopt({}, {});
  });
}

void TalkFiles::open(const QString& path) {
  opening_.cancel();
  opening_.start([path](Job& job) { return openTalk(path, job); },
                 [this, path, before = Original::at(path)](const Result<TalkReading>& reading) {
                   if (!reading) {
                     showProblem(&window_, wordsOf(reading.error()));
                     return;
                   }
                   whenSafeToDrop([this, path, before, reading] {
                     // The answer to that question may have been to save over this very file.
                     Original::at(path) == before ? adopt(*reading, path) : open(path);
                   });
                 });
  showProgress(opening_, tr("Checking the talk’s slides…"), &window_);
}

void TalkFiles::adopt(const TalkReading& reading, const QString& path) {
  autosave_.discard();
  setPath(path.startsWith(u":/") ? QString() : path);
  editor_.reset(reading.talk);
  emit opened(remarkOn(reading.warnings));
}

void TalkFiles::save(const Then& then) {
  if (file_.path.isEmpty()) {
    saveAs(then);
  } else if (!QFile::exists(file_.path) || Original::at(file_.path) == file_) {
    write(file_.path, then);
  } else {
    QMessageBox* box = askAbout(
        window_, tr("Something else has changed “%1”. Saving would undo that.").arg(name()));
    addAnswer(*box, tr("&Overwrite"), QMessageBox::DestructiveRole,
              [this, then] { write(file_.path, then); });
    box->setDefaultButton(
        addAnswer(*box, tr("Save &As…"), QMessageBox::AcceptRole, [this, then] { saveAs(then); }));
    box->open();
  }
}

void TalkFiles::saveAs(const Then& then) {
  auto* dialog = new QFileDialog(&window_, tr("Save the Talk"));
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  dialog->setNameFilter(tr("Talks (*.kata)"));
  dialog->setDefaultSuffix(QStringLiteral("kata"));
  dialog->selectFile(file_.path.isEmpty() ? name().replace(u'/', u'-') + QStringLiteral(".kata")
                                          : file_.path);
  connect(dialog, &QFileDialog::fileSelected, this,
          [this, then](const QString& path) { write(path, then); });
  dialog->open();
}

void TalkFiles::write(const QString& path, const Then& then) {
  const auto written = writeTalk(editor_.talk()).and_then([&](const std::string& bytes) {
    return saveFile(path, bytes);
  });
  if (!written) {
    showProblem(&window_, wordsOf(written.error()) + u'\n' +
                              tr("No file was changed, and the talk is still open."));
    return;
  }
  setPath(path);
  abandonChanges();
  emit saved();
  if (then) {
    then();
  }
}

void TalkFiles::whenSafeToDrop(const Then& then) {
  if (!editor_.isModified()) {
    then();
    return;
  }
  QMessageBox* box = askAbout(window_, tr("“%1” has changes that are not saved.").arg(name()));
  addAnswer(*box, tr("&Discard"), QMessageBox::DestructiveRole, then);
  box->setDefaultButton(
      addAnswer(*box, tr("&Save"), QMessageBox::AcceptRole, [this, then] { save(then); }));
  box->open();
}

void TalkFiles::abandonChanges() {
  editor_.history().setClean();
  autosave_.discard();
}

void TalkFiles::recover() {
  const auto leftover = autosave_.adoptLeftover();
  if (!leftover) {
    return;
  }
  const auto reading = readTalkFile(leftover->copy);
  if (!reading) {
    showProblem(&window_, tr("Unsaved work was found, but it is damaged. It is kept as \"%1\".\n%2")
                              .arg(autosave_.setAside(), wordsOf(reading.error())));
    return;
  }
  setPath(leftover->original.path);
  file_ = leftover->original;
  editor_.reset(reading->talk);
  editor_.history().resetClean();
  emit opened(tr("This unsaved work was recovered. Save it to keep it."));
}

void TalkFiles::setPath(const QString& path) {
  file_ = Original::at(path.isEmpty() ? path : QFileInfo(path).absoluteFilePath());
  if (!file_.path.isEmpty()) {
    noteRecentTalk(file_.path);
  }
}

// The timer is not restarted, so that steady typing cannot put the copy off.
void TalkFiles::followEdits() {
  if (!autosaveTimer_.isActive()) {
    autosaveTimer_.start();
  }
}

void TalkFiles::keepCopy() {
  if (!editor_.isModified() && !editor_.hasDraft()) {
    autosave_.discard();
    return;
  }
  const auto kept = autosave_.keep(editor_.talkWithDraft(), file_);
  if (!std::exchange(autosaveFailed_, !kept) && !kept) {
    showProblem(&window_, tr("Unsaved changes would not survive a crash, so save the talk soon.") +
                              u'\n' + wordsOf(kept.error()));
  }
}

} // namespace katascope

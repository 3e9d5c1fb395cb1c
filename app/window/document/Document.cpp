#include "app/window/document/Document.h"

#include "app/files/Files.h"
#include "app/window/Progress.h"
#include "widgets/controls/PathDialog.h"
#include "widgets/controls/Question.h"
#include "widgets/controls/Roles.h"

#include <QPushButton>
#include <QRegularExpression>

namespace katascope {
namespace {

using namespace std::chrono_literals;

using Original = Autosave::Original;

} // namespace

class Document::Command : public QUndoCommand {
public:
  explicit Command(Edit edit) : QUndoCommand(edit.name), edit_(std::move(edit)) {}

  void redo() override { edit_.apply(); }
  void undo() override { edit_.revert(); }
  int id() const override { return edit_.field.isEmpty() ? -1 : 0; }
  bool mergeWith(const QUndoCommand* other) override {
    const Edit& later = dynamic_cast<const Command&>(*other).edit_;
    if (later.field == edit_.field) {
      edit_.apply = later.apply;
    }
    return later.field == edit_.field;
  }

private:
  Edit edit_;
};

Document::Document(Kind kind, QWidget* window)
    : kind_(std::move(kind)), window_(window), autosave_(kind_.ending) {
  autosaveTimer_.setSingleShot(true);
  autosaveTimer_.setInterval(200ms);
  connect(&autosaveTimer_, &QTimer::timeout, this, &Document::keepCopy);
}

void Document::makeEdit(Edit edit) {
  history_.push(new Command(std::move(edit)));
}

QString Document::name() const {
  if (!file_.path.isEmpty()) {
    return QFileInfo(file_.path).fileName();
  }
  const QString words = title().left(60).simplified();
  return words.isEmpty() ? tr("Untitled %1").arg(kind_.noun) : words;
}

void Document::beginDocument(const QString& path) {
  opening_.cancel();
  discardCopy();
  setPath(path);
}

void Document::complain(const Diagnostic& fault) {
  showProblem(window_, wordsOf(fault));
}

void Document::showOpening(const QString& words) {
  showProgress(opening_, words, window_);
}

void Document::save(const Then& then) {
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

void Document::saveAs(const Then& then) {
  static const QRegularExpression forbidden(QStringLiteral(R"([/\\:*?"<>|])"));
  const bool isNew = file_.path.isEmpty();
  const QString suggested =
      isNew ? name().replace(forbidden, QStringLiteral("-")) + u'.' + kind_.ending : file_.path;
  askWhereToSave(window_,
                 {kind_.saveTitle, kind_.filter, kind_.ending, suggested,
                  !isNew && Original::at(file_.path) == file_},
                 [this, then](const QString& path) { write(path, then); });
}

void Document::write(const QString& path, const Then& then) {
  const auto written =
      writer()().and_then([&](const std::string& bytes) { return saveFile(path, bytes); });
  if (!written) {
    showProblem(window_, wordsOf(written.error()) + u'\n' +
                             tr("No file was changed, and the %1 is still open.").arg(kind_.noun));
    return;
  }
  setPath(path);
  abandonChanges();
  emit saved();
  if (then) {
    then();
  }
}

void Document::whenSafeToDrop(const Then& then) {
  if (!hasChanges()) {
    then();
    return;
  }
  QMessageBox* box = askAbout(window_, tr("“%1” has changes that are not saved.").arg(name()));
  addAnswer(*box, tr("&Discard"), QMessageBox::DestructiveRole, then);
  box->setDefaultButton(
      addAnswer(*box, tr("&Save"), QMessageBox::AcceptRole, [this, then] { save(then); }));
  box->open();
}

void Document::abandonChanges() {
  history_.setClean();
  discardCopy();
}

void Document::recover() {
  const auto leftover = autosave_.adoptLeftover();
  if (!leftover) {
    return;
  }
  if (const auto reading = restore(leftover->copy); !reading) {
    showProblem(window_, tr("Unsaved work was found, but it is damaged. It is kept as \"%1\".\n%2")
                             .arg(autosave_.setAside(), wordsOf(reading.error())));
    return;
  }
  file_ = leftover->original;
  history_.resetClean();
  emit opened(tr("This unsaved work was recovered. Save it to keep it."));
}

void Document::setPath(const QString& path) {
  file_ = Original::at(path.isEmpty() ? path : QFileInfo(path).absoluteFilePath());
}

// The timer is not restarted, so that steady typing cannot put the copy off.
void Document::followEdits() {
  if (!autosaveTimer_.isActive()) {
    autosaveTimer_.start();
  }
}

void Document::keepCopy() {
  const Writer unsaved = writerOfUnsaved();
  if (!unsaved) {
    discardCopy();
    return;
  }
  if (copying_.isBusy()) {
    followEdits();
    return;
  }
  copying_.start(
      [unsaved](Job&) { return unsaved(); },
      [this](const Result<std::string>& bytes) {
        const auto kept =
            bytes.and_then([this](const std::string& copy) { return autosave_.keep(copy, file_); });
        if (!std::exchange(autosaveFailed_, !kept) && !kept) {
          showProblem(window_, tr("Unsaved changes would not survive a crash, so save the %1 soon.")
                                       .arg(kind_.noun) +
                                   u'\n' + wordsOf(kept.error()));
        }
      });
}

void Document::discardCopy() {
  copying_.cancel();
  autosave_.discard();
}

} // namespace katascope

#include "app/window/practice/NewPracticeDialog.h"

#include "app/files/Files.h"
#include "app/stories/practice/HandOut.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/PathDialog.h"
#include "widgets/controls/Roles.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace katascope {
namespace {

constexpr QLatin1StringView languageKey("practice/language");
constexpr QLatin1StringView parentKey("practice/parent");

} // namespace

NewPracticeDialog::NewPracticeDialog(const KataInfo& kata, QWidget* parent)
    : NewPracticeDialog(kata, nullptr, {}, parent) {}

NewPracticeDialog::NewPracticeDialog(const KataInfo& kata, SharedStory story, Step chapter,
                                     QWidget* parent)
    : QDialog(parent), kata_(kata), story_(std::move(story)), chapter_(chapter),
      parent_(QSettings().value(parentKey, QDir::homePath() + QStringLiteral("/katas")).toString()),
      languages_(new QComboBox), folder_(new QLineEdit), who_(new QLineEdit),
      note_(plainLabel({})) {
  setAttribute(Qt::WA_DeleteOnClose);
  setWindowTitle(story_ ? tr("Carry On from Chapter %1").arg(chapter.index + 1)
                        : tr("New Practice: %1").arg(kata.title));
  who_->setPlaceholderText(tr("Optional. By default the folder's name"));
  for (const practice::Language& one : practice::allLanguages()) {
    languages_->addItem(QString::fromUtf8(one.title), QString::fromUtf8(one.id));
  }
  languages_->setCurrentIndex(std::max(0, languages_->findData(QSettings().value(languageKey))));
  folder_->setAccessibleName(tr("Folder"));
  QPushButton* browse = pushButton(tr("Choose…"));
  browse->setAutoDefault(false);
  note_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  note_->setAlignment(Qt::AlignTop);
  auto* buttons = new QDialogButtonBox;
  buttons->addButton(pushButton(tr("Cancel")), QDialogButtonBox::RejectRole);
  QPushButton* create = pushButton(tr("Create"), Role::Primary);
  buttons->addButton(create, QDialogButtonBox::AcceptRole);

  QWidget* choice = Form{{tr("Language"), languages_}}.widget();
  Column{choice,
         Space{6},
         plainLabel(tr("A new or empty folder"), Role::Heading),
         Row{grow(folder_), browse},
         Space{6},
         Field{tr("Your name on a dojo's board"), who_},
         grow(note_),
         buttons}
      .padded()
      .fill(*this);
  // Only a button that is in its dialog can be the default.
  create->setDefault(true);
  choice->setHidden(story_ != nullptr);
  resize(470, 320);

  connect(languages_, &QComboBox::currentIndexChanged, this, &NewPracticeDialog::showLanguage);
  connect(browse, &QPushButton::clicked, this, &NewPracticeDialog::chooseParent);
  connect(buttons, &QDialogButtonBox::accepted, this, &NewPracticeDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  showLanguage();
}

const practice::Language& NewPracticeDialog::language() const {
  return practice::allLanguages()[languages_->currentIndex()];
}

void NewPracticeDialog::showLanguage() {
  const auto toolchain = story_ ? Result<void>() : checkToolchain(language());
  const QString content =
      story_ ? tr("It will hold the story's files as they stand after this chapter.")
             : tr("It will hold the rules, a stub and one failing test.");
  note_->setText(toolchain ? content : wordsOf(toolchain.error()));
  setRole(*note_, toolchain ? Role::Note : Role::Warning);
  if (!folder_->isModified()) {
    suggestFolder();
  }
}

void NewPracticeDialog::suggestFolder() {
  const QString plain =
      QDir(parent_).filePath(story_ ? tr("from-chapter-%1").arg(chapter_.index + 1)
                                    : kata_.id + u'-' + QString::fromUtf8(language().id));
  QString path = plain;
  for (int number = 2; QFile::exists(path); ++number) {
    path = plain + u'-' + QString::number(number);
  }
  folder_->setText(path);
}

void NewPracticeDialog::chooseParent() {
  connect(askForPath(this, QFileDialog::Directory, tr("Choose Where It Goes"),
                     QFile::exists(parent_) ? parent_ : QDir::homePath()),
          &QFileDialog::fileSelected, this, [this](const QString& chosen) {
            if (QDir(chosen).isEmpty()) {
              folder_->setText(chosen);
              folder_->setModified(true);
            } else {
              parent_ = chosen;
              suggestFolder();
            }
          });
}

void NewPracticeDialog::accept() {
  const QString path = pathFromTyped(folder_->text().trimmed());
  const std::string who = who_->text().trimmed().toStdString();
  Result<Warnings> written = refuse(tr("Name a folder."));
  if (!folder_->text().trimmed().isEmpty()) {
    written = story_ ? practice::writeChapter(*story_, chapter_, path, who)
                     : writeStarter(kata_.id, language(), path, who).map([] { return Warnings(); });
  }
  if (!written) {
    note_->setText(wordsOf(written.error()));
    setRole(*note_, Role::Bad);
    return;
  }
  QSettings().setValue(languageKey, languages_->currentData());
  QSettings().setValue(parentKey, QFileInfo(path).path());
  QDialog::accept();
  QStringList warnings;
  for (const Diagnostic& warning : *written) {
    warnings << wordsOf(warning);
  }
  emit made(path, warnings.join(u' '));
}

} // namespace katascope

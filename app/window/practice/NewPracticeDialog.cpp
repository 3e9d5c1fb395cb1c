#include "app/window/practice/NewPracticeDialog.h"

#include "app/files/Files.h"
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
    : QDialog(parent), kata_(kata),
      parent_(QSettings().value(parentKey, QDir::homePath() + QStringLiteral("/katas")).toString()),
      languages_(new QComboBox), folder_(new QLineEdit), note_(plainLabel({})) {
  setAttribute(Qt::WA_DeleteOnClose);
  setWindowTitle(tr("New Practice: %1").arg(kata.title));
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

  Column{Field{tr("Language"), languages_},
         Space{6},
         plainLabel(tr("A new or empty folder"), Role::Heading),
         Row{grow(folder_), browse},
         grow(note_),
         buttons}
      .padded()
      .fill(*this);
  // Only a button that is in its dialog can be the default.
  create->setDefault(true);
  resize(470, 260);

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
  const auto toolchain = checkToolchain(language());
  note_->setText(toolchain ? tr("It will hold the rules, a stub and one failing test.")
                           : wordsOf(toolchain.error()));
  setRole(*note_, toolchain ? Role::Note : Role::Warning);
  if (!folder_->isModified()) {
    suggestFolder();
  }
}

void NewPracticeDialog::suggestFolder() {
  const QString plain = QDir(parent_).filePath(kata_.id + u'-' + QString::fromUtf8(language().id));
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
  const auto written = folder_->text().trimmed().isEmpty()
                           ? refuse(tr("Name a folder."))
                           : writeStarter(kata_.id, language(), path);
  if (!written) {
    note_->setText(wordsOf(written.error()));
    setRole(*note_, Role::Bad);
    return;
  }
  QSettings().setValue(languageKey, languages_->currentData());
  QSettings().setValue(parentKey, QFileInfo(path).path());
  QDialog::accept();
  emit made(path);
}

} // namespace katascope

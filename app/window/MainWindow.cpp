#include "app/window/MainWindow.h"

#include "app/slides/Images.h"
#include "app/slides/Stories.h"
#include "app/slides/Talks.h"
#include "app/window/Menus.h"
#include "app/window/Modes.h"
#include "app/window/PageStack.h"
#include "app/window/export/ExportController.h"
#include "app/window/story/StoryController.h"
#include "app/window/talk/TalkController.h"
#include "widgets/controls/PathDialog.h"
#include "widgets/controls/Roles.h"
#include "widgets/controls/TabRow.h"
#include "widgets/stage/WindowStyle.h"

#include <QBoxLayout>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QStyleHints>

namespace katascope {
namespace {

constexpr QLatin1StringView geometryKey("window/geometry");

} // namespace

MainWindow::MainWindow()
    : pages_(new PageStack(preferences_)), menus_(new Menus(*menuBar(), *pages_, preferences_)),
      topRow_(new QHBoxLayout), buttons_(new QHBoxLayout), body_(new QHBoxLayout),
      notice_(plainLabel({}, Role::Notice)),
      stories_(std::make_unique<StoryController>(*this, *pages_, *menus_)),
      talks_(std::make_unique<TalkController>(*this, *pages_, *menus_, preferences_)) {
  applyTheme();
  setWindowIcon(QIcon(QStringLiteral(":/katascope.svg")));
  setAcceptDrops(true);

  setCentralWidget(new QWidget);
  auto* column = new QVBoxLayout(centralWidget());
  column->setContentsMargins(14, 2, 14, 10);
  column->setSpacing(8);
  column->addLayout(topRow_);
  column->addLayout(body_, 1);
  buildTopRow();
  body_->addWidget(pages_, 1);
  addTopButton(talks_->addAction());
  addTopButton((new ExportController(
                    *pages_, *menus_, talk(), [this] { return talks_->isPreviewing(); }, this))
                   ->exportAction());
  addTopButton(talks_->presentAction(), true);

  notice_->setParent(this);
  notice_->setWordWrap(false);
  notice_->hide();
  noticeTimer_.setSingleShot(true);
  connect(&noticeTimer_, &QTimer::timeout, notice_, &QWidget::hide);

  connect(menus_, &Menus::openRequested, this, &MainWindow::chooseFile);
  connect(talks_.get(), &TalkController::panelMade, this,
          [this](QWidget* panel) { body_->addWidget(panel); });
  connect(stories_.get(), &StoryController::panelMade, this,
          [this](QWidget* panel) { body_->insertWidget(0, panel); });
  stories_->shareSaveKey(*talks_->saveAction(), talk());
  connect(pages_, &PageStack::noticed, this, &MainWindow::notice);
  connect(&preferences_, &Preferences::themeChanged, this, &MainWindow::applyTheme);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
  connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
          &MainWindow::applyTheme);
#endif

  // The layouts would allow less, since they count on wrapped labels being one line.
  setMinimumHeight(std::min(600, screen()->availableSize().height() * 9 / 10));
  if (!restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
    resize(QSize(1400, 860).boundedTo(screen()->availableSize() * 0.95));
    offerTour();
  }
}

// The pages refer to the preferences, which as a member would otherwise go first.
MainWindow::~MainWindow() {
  talks_.reset();
  stories_.reset();
  delete takeCentralWidget();
}

const TalkModel& MainWindow::talk() const {
  return talks_->editor().model();
}

void MainWindow::addTopButton(QAction* action, bool primary) {
  QPushButton* button = pushButton(action->iconText(), primary ? Role::Primary : Role::Plain);
  button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
  button->setEnabled(action->isEnabled());
  connect(button, &QPushButton::clicked, action, &QAction::trigger);
  connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
  buttons_->addWidget(button);
}

void MainWindow::openFile(const QString& path) {
  if (isTalkFile(path)) {
    talks_->files().open(path);
  } else if (isStoryFile(path)) {
    stories_->files().open(path);
  } else if (isImageFile(path)) {
    talks_->slideForImage().openFile(path);
  } else {
    pages_->explore().loadFile(path);
  }
}

void MainWindow::openFiles(const QStringList& paths) {
  if (std::ranges::all_of(paths, isImageFile)) {
    talks_->slideForImage().openFiles(paths);
    return;
  }
  openFile(paths.front());
  if (paths.size() > 1) {
    notice(tr("Only the first of the %1 files is opened").arg(paths.size()));
  }
}

void MainWindow::openImage(const QImage& image) {
  talks_->slideForImage().openImage(image);
}

void MainWindow::notice(const QString& words) {
  using namespace std::chrono_literals;
  notice_->setText(words);
  notice_->adjustSize();
  notice_->move((width() - notice_->width()) / 2, pages_->mapTo(this, QPoint()).y() + 12);
  notice_->show();
  notice_->raise();
  noticeTimer_.start(2s + words.size() * 60ms); // time to read it
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape ||
      (event->key() == Qt::Key_Return && event->modifiers() == Qt::NoModifier)) {
    pages_->page()->takeFocus(Qt::ShortcutFocusReason);
  } else if (!menus_->trigger(*event)) {
    QMainWindow::keyPressEvent(event);
  }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (event->source() == nullptr && holdsFileOrText(*event->mimeData())) {
    // Never a move, which would take the text from the program that it came from.
    event->setDropAction(Qt::CopyAction);
    event->accept();
  }
}

void MainWindow::dropEvent(QDropEvent* event) {
  event->setDropAction(Qt::CopyAction);
  event->accept();
  if (const auto text = openFileElseText(*this, *event->mimeData())) {
    pages_->explore().setText(text->toStdString());
  }
}

void MainWindow::closeEvent(QCloseEvent* event) {
  const auto abandonChanges = [this] {
    stories_->files().abandonChanges();
    talks_->files().abandonChanges();
  };
  // Neither document gives up its changes while the question on the other can still be cancelled.
  if (stories_->files().hasChanges() || talks_->hasChanges()) {
    event->ignore();
    stories_->files().whenSafeToDrop([=, this] {
      talks_->whenSafeToClose([=, this] {
        abandonChanges();
        QTimer::singleShot(0, this, &QWidget::close);
      });
    });
    return;
  }
  abandonChanges();
  talks_->shows().end();
  QSettings().setValue(geometryKey, saveGeometry());
  pages_->store();
}

void MainWindow::buildTopRow() {
  QStringList kataTitles;
  for (const Kata& kata : allKatas()) {
    kataTitles << kata.info.title;
  }
  QStringList modeTitles;
  for (const Mode& mode : allModes()) {
    modeTitles << mode.title;
  }
  auto* katas = new TabRow(kataTitles);
  auto* modes = new TabRow(modeTitles);
  setRole(*modes, Role::Well);
  connect(katas, &TabRow::chosen, this, [this](int kata) { pages_->turnTo(kata, pages_->mode()); });
  connect(modes, &TabRow::chosen, this, [this](int mode) { pages_->turnTo(pages_->kata(), mode); });
  connect(pages_, &PageStack::turned, this, [this, katas, modes] {
    katas->setCurrent(pages_->kata());
    modes->setCurrent(pages_->mode());
  });

  // Equal stretch at both sides keeps the modes in the middle.
  topRow_->addWidget(katas, 1, Qt::AlignLeft);
  topRow_->addWidget(modes);
  topRow_->addLayout(buttons_, 1);
  buttons_->addStretch();
}

void MainWindow::offerTour() {
  QPushButton* offer = pushButton(tr("New here? Take the seven-minute tour"), Role::Offer);
  menuBar()->setCornerWidget(offer);
  // The talk's panel then has the tour, and Present starts it again.
  connect(offer, &QPushButton::clicked, this, [this, offer] {
    talks_->files().whenSafeToDrop([this, offer] {
      const QString tour = exampleTalks().front();
      offer->hide();
      talks_->files().adopt(readTalkFile(tour).value(), tour);
      talks_->presentAction()->trigger();
    });
  });
}

void MainWindow::applyTheme() {
  const Theme* chosen = findTheme(preferences_.theme());
  setWindowTheme(chosen ? *chosen : systemTheme());
}

void MainWindow::chooseFile() {
  connect(askForPath(this, QFileDialog::ExistingFile, tr("Open an Input, a Talk or a Story")),
          &QFileDialog::fileSelected, this, &MainWindow::openFile);
}

} // namespace katascope

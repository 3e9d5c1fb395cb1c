#include "app/window/MainWindow.h"

#include "app/models/trace/Traces.h"
#include "app/slides/Images.h"
#include "app/slides/Stories.h"
#include "app/slides/Talks.h"
#include "app/window/FocusActions.h"
#include "app/window/Menus.h"
#include "app/window/Modes.h"
#include "app/window/PageStack.h"
#include "app/window/TopBar.h"
#include "app/window/export/ExportController.h"
#include "app/window/help/Welcome.h"
#include "app/window/story/StoryController.h"
#include "app/window/talk/TalkController.h"
#include "app/window/trace/TracePage.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/PathDialog.h"
#include "widgets/controls/Roles.h"
#include "widgets/stage/WindowStyle.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStyleHints>

namespace katascope {
namespace {

constexpr QLatin1StringView geometryKey("window/geometry");

} // namespace

MainWindow::MainWindow()
    : pages_(new PageStack(preferences_)),
      menus_(new Menus(themedMenuBar(), *pages_, preferences_)), body_(Row{grow(pages_)}.layout()),
      notice_(plainLabel({}, Role::Notice)),
      stories_(std::make_unique<StoryController>(*this, *pages_, *menus_)),
      talks_(std::make_unique<TalkController>(*this, *pages_, *menus_, preferences_, *stories_)) {
  topBar_ = new TopBar(*pages_);
  setWindowIcon(QIcon(QStringLiteral(":/katascope.svg")));
  setAcceptDrops(true);

  setCentralWidget(Column{topBar_, grow(body_)}.spacing(8).margins({14, 2, 14, 10}).widget());
  new FocusActions(*menus_, *pages_, *talks_, *stories_, this);
  addTopButtons();

  notice_->setParent(this);
  notice_->setWordWrap(false);
  notice_->setAttribute(Qt::WA_TransparentForMouseEvents);
  notice_->hide();
  noticeTimer_.setSingleShot(true);
  connect(&noticeTimer_, &QTimer::timeout, notice_, &QWidget::hide);

  connect(menus_, &Menus::tourRequested, this, &MainWindow::takeTour);
  connect(menus_, &Menus::openRequested, this, &MainWindow::chooseFile);
  connect(talks_.get(), &TalkController::panelMade, this,
          [this](QWidget* panel) { body_->addWidget(panel); });
  connect(stories_.get(), &StoryController::panelMade, this,
          [this](QWidget* panel) { body_->insertWidget(0, panel); });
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
    isFirstStart_ = true;
  }
}

// The pages refer to the preferences, which as a member would otherwise go first.
MainWindow::~MainWindow() {
  talks_.reset();
  stories_.reset();
  delete takeCentralWidget();
}

// The theme goes first, or the bar would load the system's font only to drop it.
QMenuBar& MainWindow::themedMenuBar() {
  applyTheme();
  return *menuBar();
}

const TalkModel& MainWindow::talk() const {
  return talks_->document().model();
}

void MainWindow::addTopButtons() {
  const auto* exports = new ExportController(
      *pages_, *menus_, talk(), [this] { return talks_->isPreviewing(); }, this);
  QWidget* add = topBar_->addButton(talks_->addAction());
  topBar_->addButton(exports->exportAction());
  QWidget* present = topBar_->addButton(talks_->presentAction(), Role::Primary);
  const auto follow = [=, this] {
    add->setVisible(talks_->isOpen());
    present->setVisible(talks_->isOpen());
    pages_->setTalkOpen(talks_->isOpen());
  };
  connect(talks_.get(), &TalkController::presenceChanged, this, follow);
  follow();
}

void MainWindow::openFile(const QString& path) {
  if (isTalkFile(path)) {
    talks_->document().open(path);
  } else if (isStoryFile(path)) {
    stories_->document().open(path);
  } else if (isTraceFile(path)) {
    pages_->visitTrace().model().open(path);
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
  if (paths.size() > 1 && std::ranges::all_of(paths, isStoryFile)) {
    pages_->visitDojo(paths);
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
  notice_->setWordWrap(notice_->fontMetrics().horizontalAdvance(words) + 60 > width());
  notice_->setMaximumWidth(width() - 20);
  notice_->adjustSize();
  notice_->move((width() - notice_->width()) / 2,
                pages_->mapTo(this, QPoint()).y() - notice_->height() + 4);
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
    stories_->document().abandonChanges();
    talks_->document().abandonChanges();
  };
  // Neither document gives up its changes while the question on the other can still be cancelled.
  if (stories_->document().hasChanges() || talks_->hasChanges()) {
    event->ignore();
    stories_->document().whenSafeToDrop([=, this] {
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

void MainWindow::welcomeNewcomer() {
  if (!std::exchange(isFirstStart_, false) || talks_->isOpen()) {
    return;
  }
  auto* welcome = new Welcome;
  body_->insertWidget(0, welcome, 1);
  pages_->hide();
  welcome->setFocus();
  const auto leave = [this, welcome] {
    welcome->hide();
    welcome->deleteLater();
    pages_->show();
    pages_->page()->takeFocus(Qt::OtherFocusReason);
  };
  connect(pages_, &PageStack::turned, welcome, leave);
  connect(talks_.get(), &TalkController::presenceChanged, welcome, leave);
  connect(welcome, &Welcome::tourChosen, this, &MainWindow::takeTour);
  connect(welcome, &Welcome::watchChosen, this, [this] { pages_->explore(); });
  connect(welcome, &Welcome::practiceChosen, this, [this] { pages_->turnToMode(practiseMode); });
  connect(welcome, &Welcome::talkChosen, this,
          [this] { talks_->document().open(exampleTalks().at(1 + pages_->kata())); });
}

void MainWindow::takeTour() {
  talks_->shows().presentOther(readTalkFile(exampleTalks().front()).value().talk);
}

void MainWindow::applyTheme() {
  const Theme* chosen = findTheme(preferences_.theme());
  setWindowTheme(chosen ? *chosen : systemTheme());
}

void MainWindow::chooseFile() {
  connect(
      askForPath(this, QFileDialog::ExistingFile, tr("Open an Input, a Talk, a Story or a Trace")),
      &QFileDialog::fileSelected, this, &MainWindow::openFile);
}

} // namespace katascope

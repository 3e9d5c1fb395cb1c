#include "app/window/story/StoryEditPanel.h"

#include "app/window/story/ChapterList.h"
#include "widgets/controls/ActionButtons.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Roles.h"
#include "widgets/controls/TabRow.h"

#include <QAction>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QStackedWidget>

namespace katascope {

StoryEditPanel::StoryEditPanel(StoryDocument& document, const QList<QAction*>& footer)
    : document_(document), name_(plainLabel({}, Role::Heading)),
      remark_(plainLabel({}, Role::Warning)), remarks_(new QScrollArea), chapters_(new ChapterList),
      chapterWords_(new QWidget), files_(new QListWidget),
      rhythm_(new QCheckBox(tr("Close with the rhythm chart"))) {
  setAccessibleName(tr("Story panel"));
  setFixedWidth(290);
  setFocusProxy(chapters_);
  remark_->setAlignment(Qt::AlignTop);
  remarks_->setWidget(remark_);
  remarks_->setWidgetResizable(true);
  remarks_->setFocusPolicy(Qt::NoFocus);
  remarks_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  remarks_->setFixedHeight(4 * fontMetrics().lineSpacing());
  remarks_->hide();

  auto* tabs = new TabRow({tr("Chapters"), tr("Files"), tr("About")});
  auto* pages = new QStackedWidget;
  for (QWidget* page : {buildChapters(), buildFiles(), buildAbout()}) {
    pages->addWidget(page);
  }
  tabs->setCurrent(0);
  connect(tabs, &TabRow::chosen, pages, &QStackedWidget::setCurrentIndex);

  Column{name_, remarks_, tabs, grow(pages), buttonRow(footer)}.margins({0, 4, 4, 0}).fill(*this);
  for (QWidget* control : findChildren<QWidget*>()) {
    control->installEventFilter(this);
  }
}

QWidget* StoryEditPanel::buildChapters() {
  const auto add = [this](const QString& text, const QKeySequence& key, std::size_t least,
                          void (StoryDocument::*edit)(const story::ChapterSet&)) {
    QAction* action = chapters_->addAction(
        text, key, this, [this, edit] { std::invoke(edit, document_, chapters_->chosen()); });
    action->setShortcutContext(Qt::WidgetShortcut);
    const auto enable = [this, action, least] {
      action->setEnabled(chapters_->chosen().size() >= least);
    };
    connect(chapters_, &QListWidget::itemSelectionChanged, action, enable);
    enable();
  };
  add(tr("Merge"), Qt::CTRL | Qt::Key_M, 2, &StoryDocument::merge);
  add(tr("Drop"), QKeySequence::Delete, 1, &StoryDocument::drop);
  add(tr("Keep only"), Qt::CTRL | Qt::Key_P, 1, &StoryDocument::keepOnly);
  chapters_->setContextMenuPolicy(Qt::ActionsContextMenu);
  connect(chapters_, &ChapterList::stepPicked, this, &StoryEditPanel::stepPicked);

  Column{Field{tr("Title"), lineFor(&story::Chapter::title)},
         grow(Field{tr("Caption"), paragraphFor(&story::Chapter::text)}),
         grow(Field{tr("Notes"), paragraphFor(&story::Chapter::notes)})}
      .fill(*chapterWords_);
  return Column{grow(chapters_), buttonRow(chapters_->actions()), grow(chapterWords_)}.widget();
}

QWidget* StoryEditPanel::buildFiles() {
  QAction* remove =
      files_->addAction(tr("Remove from the story"), QKeySequence::Delete, this, [this] {
        document_.removeFile(step_, files_->currentItem()->text().toStdString());
      });
  remove->setShortcutContext(Qt::WidgetShortcut);
  remove->setEnabled(false);
  connect(files_, &QListWidget::currentRowChanged, remove,
          [remove](int row) { remove->setEnabled(row >= 0); });
  files_->ensurePolished(); // or its rows would get their padding only at the first tick
  files_->setTextElideMode(Qt::ElideLeft);
  files_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  connect(files_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
    document_.setHidden(step_, item->text().toStdString(), item->checkState() == Qt::Unchecked);
  });
  return Column{
      Field{tr("Files on the slides"), files_}, buttonRow({remove}),
      plainLabel(
          tr("A hidden file stays in the story, for its commands. It goes into no talk or export."),
          Role::Note)}
      .widget();
}

QWidget* StoryEditPanel::buildAbout() {
  connect(rhythm_, &QCheckBox::clicked, this,
          [this](bool closes) { document_.setClosesWithRhythm(step_, closes); });
  return Column{Field{tr("Story's title"), lineFor(&story::Story::title)},
                grow(Field{tr("Credit"), paragraphFor(&story::Story::credit)}), Space{8}, rhythm_,
                Stretch{3}}
      .widget();
}

template <typename Words>
QWidget* StoryEditPanel::lineFor(Words words) {
  auto* box = new QLineEdit;
  connect(box, &QLineEdit::textEdited, this,
          [this, words](const QString& text) { document_.reword(step_, words, text); });
  refreshers_.emplace_back([this, box, words] {
    if (const QString text = textOf(words); text != box->text()) {
      box->setText(text);
      box->setCursorPosition(box->hasFocus() ? static_cast<int>(text.size()) : 0);
    }
  });
  return box;
}

template <typename Words>
QWidget* StoryEditPanel::paragraphFor(Words words) {
  auto* box = new QPlainTextEdit;
  box->setTabChangesFocus(true);
  box->setUndoRedoEnabled(false);
  box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  box->setMinimumHeight(44);
  connect(box, &QPlainTextEdit::textChanged, this,
          [this, box, words] { document_.reword(step_, words, box->toPlainText()); });
  refreshers_.emplace_back([this, box, words] {
    if (const QString text = textOf(words); text != box->toPlainText()) {
      const QSignalBlocker quiet(box);
      box->setPlainText(text);
      box->moveCursor(box->hasFocus() ? QTextCursor::End : QTextCursor::Start);
    }
  });
  return box;
}

QString StoryEditPanel::textOf(StoryDocument::ChapterWords words) const {
  const story::Story& story = *document_.story();
  return story.isClosing(step_) ? QString() : QString::fromStdString(story.at(step_).*words);
}

QString StoryEditPanel::textOf(StoryDocument::StoryWords words) const {
  return QString::fromStdString(*document_.story().*words);
}

void StoryEditPanel::setName(const QString& name) {
  name_->setText(fontMetrics().elidedText(name, Qt::ElideMiddle, width() - 8));
}

void StoryEditPanel::setRemark(const QString& remark) {
  remark_->setText(remark);
  remarks_->setVisible(!remark.isEmpty());
}

story::ChapterSet StoryEditPanel::chosen() const {
  return chapters_->chosen();
}

void StoryEditPanel::showStory() {
  chapters_->showStory(*document_.story());
  rhythm_->setChecked(document_.story()->closesWithRhythm);
  listFiles();
}

void StoryEditPanel::showStep(Step step) {
  step_ = step;
  chapters_->showStep(step);
  chapterWords_->setEnabled(!document_.story()->isClosing(step));
  for (const auto& refresh : refreshers_) {
    refresh();
  }
}

void StoryEditPanel::listFiles() {
  const QSignalBlocker quiet(files_);
  const story::FileNames names = allFileNames(*document_.story());
  if (files_->count() != std::ssize(names)) {
    files_->clear();
    files_->addItems(QStringList(std::ssize(names), QString()));
    files_->actions().front()->setEnabled(false);
  }
  int row = 0;
  for (const std::string& name : names) {
    QListWidgetItem* item = files_->item(row++);
    item->setText(QString::fromStdString(name));
    item->setToolTip(plainToolTip(item->text()));
    item->setCheckState(document_.story()->hidden.contains(name) ? Qt::Unchecked : Qt::Checked);
  }
}

bool StoryEditPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
  return undoesOrRedoes(*event, document_.history());
}

} // namespace katascope

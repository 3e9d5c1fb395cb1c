#include "app/window/story/StoryEditPanel.h"

#include "app/window/story/ChapterList.h"
#include "widgets/controls/ActionButtons.h"
#include "widgets/controls/Roles.h"
#include "widgets/controls/TabRow.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QStackedWidget>

namespace katascope {
namespace {

QVBoxLayout& columnIn(QWidget* page) {
  auto* column = new QVBoxLayout(page);
  column->setContentsMargins({});
  column->setSpacing(4);
  return *column;
}

} // namespace

StoryEditPanel::StoryEditPanel(StoryEditor& editor, const QList<QAction*>& footer)
    : editor_(editor), name_(plainLabel({}, Role::Heading)), remark_(plainLabel({}, Role::Warning)),
      remarks_(new QScrollArea), chapters_(new ChapterList), chapterWords_(new QWidget),
      files_(new QListWidget), rhythm_(new QCheckBox(tr("Close with the rhythm chart"))) {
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

  QVBoxLayout& column = columnIn(this);
  column.setContentsMargins(0, 4, 4, 0);
  column.addWidget(name_);
  column.addWidget(remarks_);
  column.addWidget(tabs);
  column.addWidget(pages, 1);
  column.addLayout(buttonRow(footer));
  for (QWidget* control : findChildren<QWidget*>()) {
    control->installEventFilter(this);
  }
}

QWidget* StoryEditPanel::buildChapters() {
  const auto add = [this](const QString& text, const QKeySequence& key, std::size_t least,
                          void (StoryEditor::*edit)(const story::ChapterSet&)) {
    QAction* action = chapters_->addAction(
        text, key, this, [this, edit] { std::invoke(edit, editor_, chapters_->chosen()); });
    action->setShortcutContext(Qt::WidgetShortcut);
    const auto enable = [this, action, least] {
      action->setEnabled(chapters_->chosen().size() >= least);
    };
    connect(chapters_, &QListWidget::itemSelectionChanged, action, enable);
    enable();
  };
  add(tr("Merge"), Qt::CTRL | Qt::Key_M, 2, &StoryEditor::merge);
  add(tr("Drop"), QKeySequence::Delete, 1, &StoryEditor::drop);
  add(tr("Keep only"), Qt::CTRL | Qt::Key_P, 1, &StoryEditor::keepOnly);
  chapters_->setContextMenuPolicy(Qt::ActionsContextMenu);
  connect(chapters_, &ChapterList::stepPicked, this, &StoryEditPanel::stepPicked);

  QVBoxLayout& words = columnIn(chapterWords_);
  addLine(words, tr("Title"), &story::Chapter::title);
  addParagraph(words, tr("Caption"), &story::Chapter::text);
  addParagraph(words, tr("Notes"), &story::Chapter::notes);
  auto* page = new QWidget;
  QVBoxLayout& column = columnIn(page);
  column.addWidget(chapters_, 1);
  column.addLayout(buttonRow(chapters_->actions()));
  column.addWidget(chapterWords_, 1);
  return page;
}

QWidget* StoryEditPanel::buildFiles() {
  auto* page = new QWidget;
  QVBoxLayout& column = columnIn(page);
  addField(column, tr("Files on the slides"), files_);
  QAction* remove =
      files_->addAction(tr("Remove from the story"), QKeySequence::Delete, this, [this] {
        editor_.removeFile(step_, files_->currentItem()->text().toStdString());
      });
  remove->setShortcutContext(Qt::WidgetShortcut);
  remove->setEnabled(false);
  connect(files_, &QListWidget::currentRowChanged, remove,
          [remove](int row) { remove->setEnabled(row >= 0); });
  column.addLayout(buttonRow({remove}));
  column.addWidget(plainLabel(
      tr("A hidden file stays in the story, for its commands. It goes into no talk or export."),
      Role::Note));
  files_->ensurePolished(); // or its rows would get their padding only at the first tick
  files_->setTextElideMode(Qt::ElideLeft);
  files_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  connect(files_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
    editor_.setHidden(step_, item->text().toStdString(), item->checkState() == Qt::Unchecked);
  });
  return page;
}

QWidget* StoryEditPanel::buildAbout() {
  auto* page = new QWidget;
  QVBoxLayout& column = columnIn(page);
  addLine(column, tr("Story's title"), &story::Story::title);
  addParagraph(column, tr("Credit"), &story::Story::credit);
  column.addSpacing(8);
  column.addWidget(rhythm_);
  column.addStretch(3);
  connect(rhythm_, &QCheckBox::clicked, this,
          [this](bool closes) { editor_.setClosesWithRhythm(step_, closes); });
  return page;
}

template <typename Words>
void StoryEditPanel::addLine(QBoxLayout& column, const QString& heading, Words words) {
  auto* box = new QLineEdit;
  addField(column, heading, box);
  connect(box, &QLineEdit::textEdited, this,
          [this, words](const QString& text) { editor_.reword(step_, words, text); });
  refreshers_.emplace_back([this, box, words] {
    if (const QString text = textOf(words); text != box->text()) {
      box->setText(text);
      box->setCursorPosition(box->hasFocus() ? static_cast<int>(text.size()) : 0);
    }
  });
}

template <typename Words>
void StoryEditPanel::addParagraph(QBoxLayout& column, const QString& heading, Words words) {
  auto* box = new QPlainTextEdit;
  box->setTabChangesFocus(true);
  box->setUndoRedoEnabled(false);
  box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  box->setMinimumHeight(44);
  addField(column, heading, box);
  column.setStretchFactor(box, 1);
  connect(box, &QPlainTextEdit::textChanged, this,
          [this, box, words] { editor_.reword(step_, words, box->toPlainText()); });
  refreshers_.emplace_back([this, box, words] {
    if (const QString text = textOf(words); text != box->toPlainText()) {
      const QSignalBlocker quiet(box);
      box->setPlainText(text);
      box->moveCursor(box->hasFocus() ? QTextCursor::End : QTextCursor::Start);
    }
  });
}

QString StoryEditPanel::textOf(StoryEditor::ChapterWords words) const {
  const story::Story& story = *editor_.story();
  return story.isClosing(step_) ? QString() : QString::fromStdString(story.at(step_).*words);
}

QString StoryEditPanel::textOf(StoryEditor::StoryWords words) const {
  return QString::fromStdString(*editor_.story().*words);
}

void StoryEditPanel::setName(const QString& name) {
  name_->setText(fontMetrics().elidedText(name, Qt::ElideMiddle, width() - 8));
}

void StoryEditPanel::setRemark(const QString& remark) {
  remark_->setText(remark);
  remarks_->setVisible(!remark.isEmpty());
}

void StoryEditPanel::showStory() {
  chapters_->showStory(*editor_.story());
  rhythm_->setChecked(editor_.story()->closesWithRhythm);
  listFiles();
}

void StoryEditPanel::showStep(Step step) {
  step_ = step;
  chapters_->showStep(step);
  chapterWords_->setEnabled(!editor_.story()->isClosing(step));
  for (const auto& refresh : refreshers_) {
    refresh();
  }
}

void StoryEditPanel::listFiles() {
  const QSignalBlocker quiet(files_);
  const story::FileNames names = allFileNames(*editor_.story());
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
    item->setCheckState(editor_.story()->hidden.contains(name) ? Qt::Unchecked : Qt::Checked);
  }
}

bool StoryEditPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
  return undoesOrRedoes(*event, editor_.history());
}

} // namespace katascope

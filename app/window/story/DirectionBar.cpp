#include "app/window/story/DirectionBar.h"

#include "widgets/controls/ActionButtons.h"
#include "widgets/controls/Layouts.h"

#include <QAction>
#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>

#include <ranges>

namespace katascope {

using story::Direction;

DirectionBar::DirectionBar(story::StoryModel& model, story::StoryWidget& stage)
    : model_(model), stage_(stage) {
  Row({}).fill(*this);
  add(tr("Show &Only These Lines"), tr("Only these lines"), Qt::Key_O, [this](Direction& show) {
    if (const auto selection = selected()) {
      show.file = selection->file;
      show.lines = selection->lines();
      if (show.markIn != show.file) {
        show.mark.clear();
      }
      show.markIn = show.mark.empty() ? "" : show.file;
    }
  });
  add(tr("&Point at These Lines"), tr("Point at them"), Qt::Key_P, [this](Direction& show) {
    if (const auto selection = selected()) {
      const auto numbers = std::views::iota(selection->lines().first, selection->lines().last + 1);
      const std::set<int> lines(numbers.begin(), numbers.end());
      if (show.markIn != selection->file) {
        show.mark.clear();
      }
      // Pointing at them again takes it back.
      const bool arePointedAt = std::ranges::includes(show.mark, lines);
      show.mark.insert(lines.begin(), lines.end());
      std::erase_if(show.mark, [&](int line) { return arePointedAt && lines.contains(line); });
      show.markIn = show.mark.empty() ? "" : selection->file;
    }
  });
  add(tr("Show the &Whole File"), tr("Whole file"), Qt::Key_W, [this](Direction& show) {
    const auto& shown = stage_.paintedText().sourceLines;
    show.file =
        stage_.selection().value_or(Selection{shown.empty() ? "" : shown.front().file}).file;
    show.lines.reset();
    if (show.markIn != show.file) {
      show.mark.clear();
      show.markIn.clear();
    }
  });
  results_ = add(tr("Hi&de the Results"), tr("Hide results"), Qt::Key_H,
                 [](Direction& show) { show.results = !show.results; });
  results_->setCheckable(true);
  reset_ = add(tr("Show the Chapter as It C&ame"), tr("Reset"), Qt::Key_Backspace,
               [](Direction& show) { show = {.otherKeys = show.otherKeys}; });
  stage.setContextMenuPolicy(Qt::CustomContextMenu);
  connect(&stage, &QWidget::customContextMenuRequested, this, [this](QPoint point) {
    auto* menu = new QMenu(&stage_);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(actions());
    menu->popup(stage_.mapToGlobal(point));
  });
  connect(&model, &story::StoryModel::chapterViewChanged, this, &DirectionBar::refresh);
  refresh();
}

QAction* DirectionBar::add(const QString& text, const QString& button, const QKeySequence& key,
                           const std::function<void(Direction&)>& change) {
  auto* action = new QAction(text, this);
  action->setShortcut(key);
  addAction(action);
  connect(action, &QAction::triggered, this, [this, change] {
    Direction show = model_.chapter().show;
    // A file may leave it unsaid which file the marks are in.
    const auto& shown = stage_.paintedText().sourceLines;
    if (!show.mark.empty() && show.markIn.empty() && !shown.empty()) {
      show.markIn = shown.front().file;
    }
    change(show);
    show.markIn = show.markIn == show.file ? "" : show.markIn;
    if (show != model_.chapter().show) {
      emit directed(model_.chapterView().step, show);
    }
    refresh();
  });
  layout()->addWidget(buttonFor(action, button));
  return action;
}

std::optional<DirectionBar::Selection> DirectionBar::selected() {
  if (!stage_.selection()) {
    emit noticed(tr("First select lines of the code: drag over them, or press Shift+Down"));
  }
  return stage_.selection();
}

void DirectionBar::refresh() {
  const story::ChapterView& view = model_.chapterView();
  const bool showsChapter = !model_.story().isClosing(view.step) && !view.comparedWith &&
                            !std::holds_alternative<story::ChapterView::RhythmChart>(view.picture);
  for (QAction* action : actions()) {
    action->setEnabled(showsChapter && (action != reset_ || model_.chapter().show != Direction()));
  }
  results_->setChecked(!model_.chapter().show.results);
}

} // namespace katascope

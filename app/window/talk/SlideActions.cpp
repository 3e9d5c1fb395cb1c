#include "app/window/talk/SlideActions.h"

#include "app/models/Files.h"
#include "app/window/MainWindow.h"
#include "app/window/PageStack.h"
#include "app/window/talk/TextSlideDialog.h"
#include "widgets/controls/Roles.h"
#include "widgets/stage/Theme.h"

#include <QAction>

namespace katascope {

SlideActions::SlideActions(TalkEditor& editor, Capture& capture, MainWindow& window)
    : add(create(tr("&Add to Talk"), Qt::CTRL | Qt::Key_T, [this] { addStage(); })),
      addText(create(tr("Add a Te&xt Slide…"), Qt::CTRL | Qt::SHIFT | Qt::Key_T,
                     [this] { addTextSlide(); })),
      undo(editor.history().createUndoAction(this)), redo(editor.history().createRedoAction(this)),
      open(create({}, Qt::Key_Return, [this] { openSlide(); })),
      retake(create(tr("&Replace with the Stage"), {}, [this] { retakeSlide(); })),
      duplicate(
          create(tr("Du&plicate"), Qt::CTRL | Qt::Key_D,
                 [this] { editor_.insert(TalkSlide(*editor_.current()), tr("Duplicate Slide")); })),
      moveUp(create(tr("Move &Up"), Qt::CTRL | Qt::Key_Up,
                    [this] { editor_.move(editor_.currentRow(), editor_.currentRow() - 1); })),
      moveDown(create(tr("Move Do&wn"), Qt::CTRL | Qt::Key_Down,
                      [this] { editor_.move(editor_.currentRow(), editor_.currentRow() + 1); })),
      remove(create(tr("&Delete"), QKeySequence::Delete,
                    [this] { editor_.remove(editor_.currentRow()); })),
      editor_(editor), capture_(capture), window_(window) {
  add->setIconText(tr("Add to talk"));
  // Outside the talk's panel, the usual keys undo the kata's input.
  undo->setShortcut(Qt::CTRL | Qt::ALT | Qt::Key_Z);
  redo->setShortcut(Qt::CTRL | Qt::ALT | Qt::SHIFT | Qt::Key_Z);
  for (QAction* action : forSelected()) {
    action->setShortcutContext(Qt::WidgetShortcut);
  }
  connect(&editor, &TalkEditor::changed, this, &SlideActions::enable);
  enable();
}

QAction* SlideActions::create(const QString& text, const QKeySequence& key,
                              const std::function<void()>& act) {
  auto* action = new QAction(text, this);
  action->setShortcut(key);
  connect(action, &QAction::triggered, this, act);
  return action;
}

void SlideActions::takeStage(const std::function<void(TalkSlide)>& use) {
  const auto staged = window_.pages().page()->stagedSlide();
  if (!staged) {
    window_.notice(tr("There is nothing on the stage to add"));
    return;
  }
  capture_.take(*staged, [this, use](const Result<TalkSlide>& slide) {
    if (slide) {
      use(*slide);
    } else {
      showProblem(&window_, tr("This cannot go into the talk.") + u'\n' + wordsOf(slide.error()));
    }
  });
}

void SlideActions::addStage() {
  takeStage([this](const TalkSlide& slide) {
    if (editor_.insert(slide, tr("Add Slide"))) {
      emit slideAdded();
    }
  });
}

void SlideActions::addTextSlide() {
  const auto keep = [this](const TextSpec& text) {
    const bool added = editor_.insert({{text}}, tr("Add Text Slide"));
    if (added) {
      emit slideAdded();
    }
    return added;
  };
  (new TextSlideDialog({}, findTheme(editor_.talk().theme), keep, &window_))->open();
}

void SlideActions::openSlide() {
  const TalkSlide slide = *editor_.current();
  const auto* text = std::get_if<TextSpec>(&slide.spec.content);
  if (!text) {
    window_.pages().showSlide(slide.spec, slide.spec.range.value_or(StepRange()).first);
    return;
  }
  // The talk may change under the dialog, as when a slow slide is added.
  const QPersistentModelIndex place = editor_.model().index(editor_.currentRow());
  const auto keep = [this, slide, place](const TextSpec& typed) {
    TalkSlide edited = slide;
    edited.spec.content = typed;
    return place.isValid() ? editor_.replace(place.row(), edited, tr("Edit Text"))
                           : editor_.insert(edited, tr("Add Text Slide"));
  };
  (new TextSlideDialog(*text, findTheme(editor_.talk().theme), keep, &window_))->open();
}

void SlideActions::retakeSlide() {
  takeStage([this, place = QPersistentModelIndex(editor_.model().index(editor_.currentRow()))](
                TalkSlide slide) {
    if (!place.isValid()) {
      return;
    }
    const TalkSlide& old = editor_.model().slide(place.row());
    slide.spec.notes = old.spec.notes;
    slide.name = old.name;
    // A key that meant nothing on one kind of slide could mean something on another.
    if (slide.spec.content.index() == old.spec.content.index()) {
      slide.otherKeys = old.otherKeys;
    }
    editor_.replace(place.row(), slide, tr("Replace Slide"));
  });
}

void SlideActions::enable() {
  const TalkSlide* slide = editor_.current();
  for (QAction* action : forSelected()) {
    action->setEnabled(slide != nullptr);
  }
  moveUp->setEnabled(editor_.currentRow() > 0);
  moveDown->setEnabled(editor_.currentRow() + 1 < editor_.talk().slideCount());
  const bool isText = slide != nullptr && std::holds_alternative<TextSpec>(slide->spec.content);
  open->setText(isText ? tr("&Edit the Text…") : tr("Show on the &Stage"));
}

} // namespace katascope

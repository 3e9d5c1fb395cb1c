#include "app/window/talk/SlideActions.h"

#include "app/files/Files.h"
#include "app/window/PageStack.h"
#include "app/window/story/StoryController.h"
#include "app/window/story/StoryPage.h"
#include "widgets/controls/ChoiceBox.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/Roles.h"
#include "widgets/stage/Theme.h"
#include "widgets/story/ChapterWords.h"

#include <QAction>
#include <QDialogButtonBox>

namespace katascope {

SlideActions::SlideActions(TalkDocument& document, Capture& capture, PageStack& pages,
                           const StoryController& stories)
    : add(create(tr("&Add to Talk"), Qt::CTRL | Qt::Key_T, [this] { addStage(); })),
      addChapters(create(tr("Add Chapters to Tal&k…"), {}, [this] { askForChapters(); })),
      addText(create(tr("Add a Te&xt Slide…"), Qt::CTRL | Qt::SHIFT | Qt::Key_T,
                     [this] { editText({}); })),
      addImage(create(tr("Add a Pi&cture…"), {}, [this] { editForImage().chooseImage(); })),
      open(create({}, Qt::Key_Return, [this] { openSlide(); })),
      retake(create(tr("&Replace with the Stage"), {}, [this] { retakeSlide(); })),
      duplicate(create(
          tr("Du&plicate"), Qt::CTRL | Qt::Key_D,
          [this] { document_.insert(TalkSlide(*document_.current()), tr("Duplicate Slide")); })),
      moveUp(
          create(tr("Move &Up"), Qt::CTRL | Qt::Key_Up,
                 [this] { document_.move(document_.currentRow(), document_.currentRow() - 1); })),
      moveDown(
          create(tr("Move Do&wn"), Qt::CTRL | Qt::Key_Down,
                 [this] { document_.move(document_.currentRow(), document_.currentRow() + 1); })),
      remove(create(tr("&Delete"), QKeySequence::Delete,
                    [this] { document_.remove(document_.currentRow()); })),
      document_(document), capture_(capture), pages_(pages), stories_(stories) {
  connect(&pages, &PageStack::turned, this, [this](ModePage* page) {
    addChapters->setEnabled(qobject_cast<StoryPage*>(page) != nullptr);
  });
  add->setIconText(tr("Add to talk"));
  for (QAction* action : forSelected()) {
    action->setShortcutContext(Qt::WidgetShortcut);
  }
  connect(&document, &TalkDocument::changed, this, &SlideActions::enable);
  enable();
}

QAction* SlideActions::create(const QString& text, const QKeySequence& key,
                              const std::function<void()>& act) {
  auto* action = new QAction(text, this);
  action->setShortcut(key);
  connect(action, &QAction::triggered, this, act);
  return action;
}

void SlideActions::takeStage(const std::function<void(TalkSlide)>& use,
                             std::optional<StepRange> chapters) {
  const ModePage& page = *pages_.page();
  auto staged = page.stagedSlide();
  if (!staged) {
    pages_.notice(tr("There is nothing on the stage to add"));
    return;
  }
  if (std::holds_alternative<StorySpec>(staged->content) && page.playback() != nullptr) {
    chapters = chapters ? chapters : stories_.chosenChapters();
    staged->range = chapters.value_or(StepRange{page.playback()->step(), page.playback()->step()});
    staged->view = chapters ? StoryView() : staged->view;
  }
  capture_.take(*staged, [this, use, staged](const Result<TalkSlide>& slide) {
    if (slide) {
      emit stageTaken(*staged, slide->spec);
      use(*slide);
    } else {
      showProblem(pages_.window(),
                  tr("This cannot go into the talk.") + u'\n' + wordsOf(slide.error()));
    }
  });
}

void SlideActions::addStage(std::optional<StepRange> chapters) {
  takeStage(
      [this](const TalkSlide& slide) {
        if (document_.insert(slide, tr("Add Slide"))) {
          emit slideAdded();
        }
      },
      chapters);
}

void SlideActions::askForChapters() {
  const story::StoryModel& model = qobject_cast<StoryPage*>(pages_.page())->model();
  auto* dialog = new QDialog(pages_.window());
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(tr("Add Chapters to the Talk"));
  auto* first = new ChoiceBox;
  auto* last = new ChoiceBox;
  for (Step step; step.index < model.story().stepCount(); step = step.next()) {
    first->addItem(headingOf(model.story(), step).left(100));
    last->addItem(first->itemText(step.index));
  }
  first->setCurrentIndex(model.chapterView().step.index);
  last->setCurrentIndex(last->count() - 1);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  Column{Form{{tr("From chapter"), first}, {tr("To chapter"), last}}, Space{8}, buttons}
      .padded()
      .fill(*dialog);
  dialog->setMinimumWidth(380);
  connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
  connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
  connect(dialog, &QDialog::accepted, this, [=, this] {
    const auto [from, to] = std::minmax({first->currentIndex(), last->currentIndex()});
    addStage(StepRange{Step(from), Step(to)});
  });
  dialog->open();
}

TextSlideDialog& SlideActions::editForImage() {
  const TalkSlide* slide = document_.current();
  const bool isText = slide != nullptr && slide->spec.isText();
  return editText(isText
                      ? TalkDocument::Draft{*slide, document_.model().index(document_.currentRow())}
                      : TalkDocument::Draft());
}

TextSlideDialog& SlideActions::editText(const TalkDocument::Draft& draft) {
  const auto with = [draft](const TextSpec& typed) {
    TalkDocument::Draft edited = draft;
    edited.slide.spec.content = typed;
    return edited;
  };
  const auto keep = [this, with](const TextSpec& typed) {
    const auto [slide, place] = with(typed);
    if (place.isValid()) {
      return document_.replace(place.row(), slide, tr("Edit Text"));
    }
    const bool added = document_.insert(slide, tr("Add Text Slide"));
    if (added) {
      emit slideAdded();
    }
    return added;
  };
  auto* dialog = new TextSlideDialog(std::get<TextSpec>(draft.slide.spec.content), document_.talk(),
                                     keep, pages_.window());
  connect(dialog, &TextSlideDialog::edited, this,
          [this, with](const TextSpec& typed) { document_.setDraft(with(typed)); });
  connect(dialog, &QDialog::finished, this, [this] { document_.setDraft(std::nullopt); });
  dialog->open();
  return *dialog;
}

void SlideActions::openSlide() {
  const TalkSlide slide = *document_.current();
  if (slide.spec.isText()) {
    // The talk may change under the dialog, as when a slow slide is added.
    editText({slide, document_.model().index(document_.currentRow())});
  } else {
    pages_.showSlide(slide.spec, slide.spec.range.value_or(StepRange()).first);
  }
}

void SlideActions::retakeSlide() {
  takeStage([this, place = QPersistentModelIndex(document_.model().index(document_.currentRow()))](
                TalkSlide slide) {
    if (!place.isValid()) {
      return;
    }
    const TalkSlide& old = document_.model().slide(place.row());
    slide.spec.notes = old.spec.notes;
    slide.spec.asks = old.spec.asks;
    slide.name = old.name;
    slide.spec.timer =
        slide.spec.timer || !slide.spec.canHaveTimer() ? slide.spec.timer : old.spec.timer;
    // A key that meant nothing on one kind of slide could mean something on another.
    if (slide.spec.content.index() == old.spec.content.index()) {
      slide.otherKeys = old.otherKeys;
    }
    document_.replace(place.row(), slide, tr("Replace Slide"));
  });
}

void SlideActions::enable() {
  const TalkSlide* slide = document_.current();
  for (QAction* action : forSelected()) {
    action->setEnabled(slide != nullptr);
  }
  moveUp->setEnabled(document_.currentRow() > 0);
  moveDown->setEnabled(document_.currentRow() + 1 < document_.talk().slideCount());
  const bool isText = slide != nullptr && slide->spec.isText();
  open->setText(isText ? tr("&Edit the Text…") : tr("Show on the &Stage"));
}

} // namespace katascope

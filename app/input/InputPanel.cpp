#include "app/input/InputPanel.h"

#include "app/files/Files.h"
#include "widgets/controls/ChoiceBox.h"
#include "widgets/controls/InputEditor.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/OptionBoxes.h"
#include "widgets/controls/OptionsButton.h"
#include "widgets/controls/ReadingNote.h"
#include "widgets/controls/Roles.h"

#include <QMenu>

namespace katascope {

namespace {

std::vector<OptionSpec> optionsOf(const KataInfo& kata, OptionSpec::Use use) {
  std::vector<OptionSpec> specs = kata.options;
  std::erase_if(specs, [use](const OptionSpec& spec) { return spec.use != use; });
  return specs;
}

} // namespace

InputPanel::InputPanel(KataModel& model, QWidget* tools, QWidget* parent)
    : QWidget(parent), model_(model), editor_(new InputEditor(model.info().inputLines)),
      note_(new ReadingNote), examples_(new ChoiceBox),
      options_(new OptionBoxes(optionsOf(model.info(), OptionSpec::Use::Common))),
      rareOptions_(new OptionsButton(optionsOf(model.info(), OptionSpec::Use::Rare))) {
  const KataInfo& info = model.info();
  editor_->setPlaceholderText(info.inputHint);
  editor_->setLineWrapMode(info.wrapsInput ? InputEditor::WidgetWidth : InputEditor::NoWrap);
  setPlainToolTip(*editor_, info.inputHint);
  examples_->setPlaceholderText(tr("Choose an example"));
  for (const Example& example : info.examples) {
    examples_->addItem(example.title);
  }

  Column{Field{info.inputLabel, editor_},
         note_,
         Field{tr("Examples"), examples_},
         Space{2},
         tools,
         options_,
         rareOptions_}
      .fill(*this);
  if (rareOptions_->menu()->isEmpty()) {
    rareOptions_->hide();
  }

  connect(editor_, &InputEditor::typed, &model, &KataModel::typeText);
  connect(editor_, &InputEditor::replaced, &model, &KataModel::setText);
  connect(examples_, &QComboBox::activated, &model, &KataModel::loadExample);
  connect(options_, &OptionBoxes::optionChosen, &model, &KataModel::setOption);
  connect(rareOptions_, &OptionsButton::optionChosen, &model, &KataModel::setOption);
  connect(note_, &ReadingNote::cancelled, &model, &KataModel::cancel);
  connect(note_, &ReadingNote::remedyChosen, this, [this] {
    const Remedy remedy = *remedy_;
    model_.setOption(remedy.option, remedy.value);
  });

  connect(&model, &KataModel::inputChanged, this, &InputPanel::showInput);
  connect(&model, &KataModel::solved, this,
          [this](const SolvedInputPtr& solvedInput) { showReading(*solvedInput); });
  connect(&model, &KataModel::refused, this, &InputPanel::showRefusal);
  connect(&model, &KataModel::busyChanged, note_, &ReadingNote::setBusy);
  connect(&model, &KataModel::fileRefused, this,
          [this](const Diagnostic& error) { showProblem(this, wordsOf(error)); });
}

void InputPanel::edit() {
  editor_->setFocus(Qt::ShortcutFocusReason);
  editor_->selectAll();
}

void InputPanel::showInput(const KataInput& input) {
  editor_->showText(input.text);
  options_->setOptions(input.options);
  rareOptions_->setOptions(input.options);
  // Of the examples that the input matches, the one that asks for most options.
  int match = -1;
  const std::vector<Example>& examples = model_.info().examples;
  for (int i = 0; i < std::ssize(examples); ++i) {
    if (examples[i].text == *input.text &&
        std::ranges::includes(input.options, examples[i].options) &&
        (match < 0 || examples[i].options.size() > examples[match].options.size())) {
      match = i;
    }
  }
  examples_->setCurrentIndex(match);
}

void InputPanel::showReading(const SolvedInput& solvedInput) {
  if (model_.error()) {
    return; // Another part of the last good input was turned to, and the refusal still stands.
  }
  Reading reading = solvedInput.reading();
  if (editor_->isAbridged()) {
    reading.summary += u'\n' + tr("The box shows only the start. Select all to replace it.");
  }
  note_->showReading(reading.summary, reading.errors, reading.warnings);
  editor_->underline(reading.errors, reading.warnings);
  remedy_.reset();
  offerRemedy(reading.errors);
  offerRemedy(reading.warnings);
}

void InputPanel::showRefusal(const Diagnostic& error) {
  note_->showReading({}, {error}, {});
  editor_->underline({error}, {});
  remedy_.reset();
  offerRemedy({error});
}

void InputPanel::offerRemedy(const std::vector<Diagnostic>& problems) {
  for (const Diagnostic& problem : problems) {
    remedy_ = remedy_ ? remedy_ : problem.remedy;
  }
  note_->offerRemedy(offerOf(model_.info().options, remedy_));
}

} // namespace katascope

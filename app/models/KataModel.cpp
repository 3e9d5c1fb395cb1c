#include "app/models/KataModel.h"

#include "app/files/Files.h"

namespace katascope {
namespace {

/// Text up to this size is read within a frame, so typing is answered at once.
constexpr std::size_t quickBytes = 32 << 10;

} // namespace

KataModel::KataModel(const KataInfo& info, QObject* parent) : QObject(parent), info_(info) {
  history_.reset({.options = completeOptions(info.options, {}).value()});
  connect(&background_, &Background::busyChanged, this, &KataModel::busyChanged);
}

KataInput KataModel::completed(KataInput input) const {
  input.options.insert(this->input().options.begin(), this->input().options.end());
  return input;
}

void KataModel::reset(KataInput input) {
  history_.reset(completed(std::move(input)));
  solve();
}

void KataModel::setInput(KataInput input) {
  change(std::move(input), InputHistory::Edit::Whole);
}

void KataModel::setText(std::string text) {
  setInput({shareText(std::move(text))});
}

void KataModel::amendText(std::string text) {
  amendedText_ = shareText(std::move(text));
  setInput({amendedText_});
}

void KataModel::typeText(std::string text) {
  change({shareText(std::move(text))}, InputHistory::Edit::Keystroke);
}

void KataModel::setOption(const std::string& key, const std::string& value) {
  KataInput changed = input();
  changed.options[key] = value;
  setInput(std::move(changed));
}

void KataModel::loadExample(int index) {
  const Example& example = info_.examples.at(index);
  // The user's options stay, unless some example depends on them.
  KataInput chosen = info_.inputOf(example);
  std::erase_if(chosen.options, [this](const auto& option) {
    return std::ranges::none_of(
        info_.examples, [&](const Example& other) { return other.options.contains(option.first); });
  });
  setInput(std::move(chosen));
}

void KataModel::loadExercise() {
  Random random{std::random_device()()};
  const int examples = static_cast<int>(info_.examples.size());
  Example next{{}, *input().text};
  for (int tries = 0; tries < 100 && next.text == *input().text; ++tries) {
    next = info_.exercise ? info_.exercise(random) : info_.examples.at(random.below(examples));
  }
  setInput({shareText(next.text), next.options});
}

void KataModel::loadFile(const QString& path) {
  background_.start([path](Job& job) { return readTextFile(path, job.cancellation()); },
                    [this](Result<std::string> decoded) {
                      if (decoded) {
                        setInput({shareText(std::move(*decoded))});
                        return;
                      }
                      if (pending_) {
                        solve();
                      }
                      emit fileRefused(decoded.error());
                    });
}

void KataModel::showPart(int index) {
  if (solvedInput_ && index >= 0 && index < solvedInput_->partCount()) {
    part_ = index;
    stage(solvedInput_->part(index), true);
  }
}

void KataModel::undo() {
  if (canUndo()) {
    history_.undo();
    solve();
  }
}

void KataModel::redo() {
  if (canRedo()) {
    history_.redo();
    solve();
  }
}

void KataModel::cancel() {
  background_.cancel();
  if (pending_) {
    canUndo() ? undo() : setInput(info_.inputOf(info_.examples.front()));
  }
}

void KataModel::change(KataInput input, InputHistory::Edit edit) {
  input = completed(std::move(input));
  if (input != this->input()) {
    history_.push(std::move(input), edit);
  }
  solve();
}

void KataModel::solve() {
  pending_ = true;
  emit inputChanged(input());
  if (input().text->size() <= quickBytes) {
    background_.cancel();
    accept(info_.solve(input()));
    return;
  }
  playback_.pause();
  background_.start(
      [&info = info_, input = input()](Job& job) { return info.solve(input, job.cancellation()); },
      [this](Result<SolvedInputPtr> result) { accept(std::move(result)); });
}

void KataModel::accept(Result<SolvedInputPtr> result) {
  pending_ = false;
  if (!result) {
    error_ = result.error();
    playback_.pause();
    emit refused(*error_);
    return;
  }
  // After an edit or a change of options, the same part stays on show.
  if (part_ > 0 && (*result)->partCount() == solvedInput_->partCount()) {
    result = (*result)->part(part_);
  } else {
    part_ = 0;
  }
  const bool onlyOptions =
      input().hasTextOf(lastGoodInput_) && input().options != lastGoodInput_.options;
  const bool amended = std::exchange(amendedText_, nullptr) == input().text;
  const bool samePlace = solvedInput_ && (onlyOptions || amended) &&
                         (*result)->stepCount() == solvedInput_->stepCount();
  error_.reset();
  lastGoodInput_ = input();
  stage(std::move(*result), !samePlace);
}

void KataModel::stage(SolvedInputPtr solvedInput, bool fresh) {
  const Step kept = playback_.step();
  const bool wasPlaying = playback_.isPlaying();
  solvedInput_ = std::move(solvedInput);
  playback_.load({Step(0), Step(solvedInput_->stepCount() - 1)},
                 [narrator = solvedInput_](Step step) { return narrator->secondsFor(step); });
  if (!fresh) {
    playback_.seek(kept);
    if (wasPlaying) {
      playback_.play();
    }
  }
  emit solved(solvedInput_, fresh);
}

} // namespace katascope

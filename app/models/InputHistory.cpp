#include "app/models/InputHistory.h"

#include "core/kata/InputSource.h"

namespace katascope {

void InputHistory::reset(KataInput input) {
  states_ = {std::move(input)};
  position_ = 0;
  typing_ = false;
}

void InputHistory::push(KataInput input, Edit edit) {
  const bool joins = typing_ && edit == Edit::Keystroke;
  typing_ = edit == Edit::Keystroke;
  position_ += joins ? 0 : 1;
  states_.resize(position_);
  states_.push_back(std::move(input));
  dropOldest();
}

void InputHistory::undo() {
  position_ -= canUndo() ? 1 : 0;
  typing_ = false;
}

void InputHistory::redo() {
  position_ += canRedo() ? 1 : 0;
  typing_ = false;
}

// Room for two inputs of the largest size, so that even the largest change can be undone.
void InputHistory::dropOldest() {
  std::size_t bytes = 0;
  std::size_t oldest = states_.size();
  for (; oldest > 0; --oldest) {
    const SharedText& text = states_[oldest - 1].text;
    const bool shared = oldest < states_.size() && text == states_[oldest].text;
    bytes += shared ? 0 : text->size();
    if (bytes > 2 * maxInputBytes && oldest < position_) {
      break;
    }
  }
  states_.erase(states_.begin(), states_.begin() + static_cast<std::ptrdiff_t>(oldest));
  position_ -= oldest;
}

} // namespace katascope

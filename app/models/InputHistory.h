#pragma once

#include "app/models/KataInput.h"

#include <deque>

namespace katascope {

/// Undo and redo over whole inputs, however they were changed.
class InputHistory {
public:
  enum class Edit {
    Whole,
    /// Joins the keystrokes just before it, so that one undo takes back the run.
    Keystroke,
  };

  const KataInput& current() const { return states_[position_]; }
  bool canUndo() const { return position_ > 0; }
  bool canRedo() const { return position_ + 1 < states_.size(); }

  /// Forgets everything else.
  void reset(KataInput input);
  void push(KataInput input, Edit edit);
  void undo();
  void redo();

private:
  void dropOldest();

  std::deque<KataInput> states_{KataInput{}};
  std::size_t position_ = 0;
  bool typing_ = false;
};

} // namespace katascope

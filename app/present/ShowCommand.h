#pragma once

#include <QKeySequence>
#include <QList>

#include <optional>
#include <span>

class QKeyEvent;

namespace katascope {

/// What a presenter can ask for.
enum class ShowCommand {
  Next,
  Back,
  Play,
  NextSlide,
  PreviousSlide,
  First,
  Last,
  Faster,
  Slower,
  Blank,
  Resume,
  Leave,
  Overview,
  WhatIf,
  Spotlight,
  MoveSpotlight,
  SwapScreens,
  ToggleWindows,
  ScrollCode,
  ScrollNotes,
  ResizeNotes,
  ResetTimer,
  Keys,
};

/// A command with its name and its keys.
struct Binding {
  ShowCommand command;
  QString title;
  QList<QKeySequence> keys;
  /// Clickers send these keys, so they work in any of the program's windows.
  bool onClickers = false;

  /// Whether holding the key down repeats it. A switch would flicker.
  bool repeats() const;
};

/// In the order in which they are listed.
std::span<const Binding> allBindings();

const Binding& bindingOf(ShowCommand command);

/// Null if the key means nothing. While `typing`, only keys that a text box has no use for count.
const Binding* bindingFor(const QKeyEvent& event, bool typing);

/// The names of its keys, set apart by spaces.
QString keysOf(const Binding& binding);

} // namespace katascope

#pragma once

#include "app/katas/Kata.h"
#include "app/window/ModePage.h"

namespace katascope {

/// A way of working with any kata.
struct Mode {
  /// As stored in the settings.
  QString id;
  QString title;
  ModePage* (*createPage)(const Kata& kata, Preferences& preferences);
};

constexpr QLatin1StringView exploreMode("explore");
constexpr QLatin1StringView storyMode("story");
constexpr QLatin1StringView practiseMode("practise");

/// In the order of the window's switch.
std::span<const Mode> allModes();

} // namespace katascope

#pragma once

#include "app/present/Show.h"
#include "app/present/console/ConsoleView.h"

namespace katascope {

/// Fills the console, but for the picture of now. On a detour, what
/// comes next is the place that the talk was left at.
void fillConsole(ConsoleView& console, const Show& show, bool onDetour);

} // namespace katascope

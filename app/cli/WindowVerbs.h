#pragma once

#include "app/cli/Verb.h"

namespace katascope {

class MainWindow;

/// Returns when the window is closed.
ExitCode runWindow(const std::function<void(MainWindow&)>& prepare);

} // namespace katascope

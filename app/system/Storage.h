#pragma once

#include <QString>

namespace katascope {

/// Has QSettings use a file in the folder that the environment names. Call it before the first is
/// made.
void placeSettings();

/// For large inputs and unsaved work.
QString dataFolder();

/// Call it when a file could not be replaced. It waits, if it is worth trying again.
bool mayReplaceLater(int failures);

} // namespace katascope

#pragma once

#include <QString>

namespace katascope {

/// Has QSettings use a file in the folder that the environment names. Call it before the first is
/// made.
void placeSettings();

/// For large inputs and unsaved work.
QString dataFolder();

} // namespace katascope

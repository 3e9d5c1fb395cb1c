#pragma once

#include "core/story/Story.h"

#include <QString>

// What is said of a practice's last run.
namespace katascope {

/// Such as "test_flush fails".
QString headlineOf(const story::Story& practice);
/// What to do next.
QString adviceOn(const story::Story& practice);

} // namespace katascope

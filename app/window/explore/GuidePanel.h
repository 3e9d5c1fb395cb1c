#pragma once

#include "app/models/KataInfo.h"

class QWidget;

namespace katascope {

/// A kata's task, its rules and an example.
QWidget* taskPanel(const KataGuide& guide);
QWidget* thingsToTryPanel(const KataGuide& guide);

} // namespace katascope

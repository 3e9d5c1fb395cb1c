#pragma once

#include "app/background/Background.h"

class QWidget;

namespace katascope {

/// If the work under way takes a while, a dialog shows its progress and can cancel it.
void showProgress(Background& work, const QString& words, QWidget* parent);

} // namespace katascope

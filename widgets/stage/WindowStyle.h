#pragma once

#include "widgets/stage/Theme.h"

namespace katascope {

/// Styles every window of the program and repaints them. See resources/style.qss for the
/// properties, such as `role`, that change a control's look.
void setWindowTheme(const Theme& theme);

/// For widgets that paint themselves. Scenes take the theme from their Canvas.
const Theme& windowTheme();

/// Dark or light, as the desktop is.
const Theme& systemTheme();

} // namespace katascope

#pragma once

class QMenuBar;
class QWidget;

namespace katascope {

/// Lists the keys that the menus hold now, so the list cannot go out of date.
void showKeys(QMenuBar& bar);

void showAbout(QWidget& window);

} // namespace katascope

#pragma once

#include <QStringList>

namespace katascope {

/// Absolute paths, the newest first. A file that is missing is listed too: its disk may come back.
QStringList recentTalks();

void noteRecentTalk(const QString& path);
void clearRecentTalks();

} // namespace katascope

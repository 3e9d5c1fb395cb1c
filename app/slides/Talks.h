#pragma once

#include "app/background/Background.h"
#include "app/models/talk/Talk.h"
#include "core/kata/InputSource.h"

namespace katascope {

/// Reads a talk that may name any of the katas, stories and themes. See parseTalk().
Result<TalkReading> readTalk(std::string bytes);

/// As readTalk(), and colours its stories. A refusal also names the file.
Result<TalkReading> readTalkFile(const QString& path, const IsCancelled& isCancelled = {});

/// As readTalkFile(), and builds each slide once. A kata's that cannot be shown is kept, with a
/// warning, since an earlier version may have read its input. Any other such slide refuses the
/// talk. May take seconds, on any thread.
Result<TalkReading> openTalk(const QString& path, Job& job);

/// The paths of the talks that are built into the program, the tour first.
QStringList exampleTalks();

/// Whether the name ends in .kata.
bool isTalkFile(const QString& path);

} // namespace katascope

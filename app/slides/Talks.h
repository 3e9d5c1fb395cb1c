#pragma once

#include "app/background/Background.h"
#include "app/models/talk/Talk.h"
#include "core/kata/InputSource.h"

namespace katascope {

/// Reads a talk that may name any of the katas, stories and themes. See parseTalk().
Result<TalkReading> readTalk(std::string bytes);

/// As readTalk(), and colours its stories. A refusal also names the file.
Result<TalkReading> readTalkFile(const QString& path, const IsCancelled& isCancelled = {});

/// As readTalkFile(), and solves each input once, so that a slide which cannot be shown gets a
/// warning. It is kept, since an earlier version may have read its input. May take seconds, on any
/// thread.
Result<TalkReading> openTalk(const QString& path, Job& job);

/// The paths of the talks that are built into the program, the tour first.
QStringList exampleTalks();

/// Whether the name ends in .kata.
bool isTalkFile(const QString& path);

} // namespace katascope

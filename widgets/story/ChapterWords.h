#pragma once

#include "core/story/Story.h"

#include <QString>

namespace katascope::story {

/// "3. Ask for B".
QString headingOf(const Story& story, Step step);

constexpr qsizetype longestCaption = 220;

/// Its text on one line, cut if it is longer than that. Without one, whatever else needs saying.
QString captionOf(const Chapter& chapter);

QString nameOf(Phase phase);

} // namespace katascope::story

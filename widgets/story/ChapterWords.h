#pragma once

#include "core/story/Story.h"

#include <QString>
#include <QStringList>

namespace katascope::story {

/// "3. Ask for B".
QString headingOf(const Story& story, Step step);

/// Its text, in as many pieces as it takes for each to fit a slide, and at least one. Without a
/// text, whatever else needs saying.
QStringList captionsOf(const Chapter& chapter);

/// A test's name. A long one loses the start that it shares with the chapter's other tests.
QString shortNameOf(const Chapter& chapter, const std::string& test);

/// Its light, its tests and its score, in words.
QString resultsTold(const Story& story, Step step);

/// Its pair, or else its road or its title.
QString whoWrote(const Story& story);

QString nameOf(Phase phase);

} // namespace katascope::story

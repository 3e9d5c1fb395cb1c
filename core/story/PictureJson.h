#pragma once

#include "core/kata/json/JsonFields.h"
#include "core/story/Story.h"

// What a story file holds for its pictures. Each reader takes its keys from the fields of a test
// or of a chapter, and notes there what is wrong with them.
namespace katascope::story {

std::optional<Outcome> readOutcome(JsonFields& test);
std::optional<Score> readScore(JsonFields& chapter);
std::optional<Figure> readFigure(JsonFields& chapter);
std::optional<CheckedCase> readCase(JsonFields& chapter, const char* key);

void addOutcome(Json& test, const Outcome& outcome);
/// Without its table.
Json countsJson(const Score& score);
void addScore(Json& chapter, const Score& score);
Json figureJson(const Figure& figure);
Json caseJson(const CheckedCase& checked);

} // namespace katascope::story

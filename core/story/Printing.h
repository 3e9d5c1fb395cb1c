#pragma once

#include "core/kata/AnswerSink.h"
#include "core/story/Story.h"

// Stories as the command line prints them. Each text ends its last line.
namespace katascope::story {

std::string summaryOf(std::string_view name, const Story& story, AnswerFormat format);

std::string reportOn(const Story& story, Step step, AnswerFormat format);

/// "7 chapters: 2 red (1 recovered), 5 green", with no line end.
std::string tallyOf(const Story& story);

/// Its tests, output or else prints, score and mistakes, with control characters as they are.
std::string resultsOf(const Story& story, Step step);

/// The whole chapter: its words, code, tests, score and mistakes.
std::string pageOf(const Story& story, Step step);

/// What follows the list of chapters. Empty if the story credits no one.
std::string creditOf(const Story& story);

/// As text, the code's answer alone.
std::string reportOn(const Outcome& outcome, AnswerFormat format);

} // namespace katascope::story

#pragma once

#include "core/kata/AnswerSink.h"
#include "core/snail/Grid.h"

namespace katascope::snail {

/// The values, separated by spaces, with no line end.
std::string answerOf(const Grid& grid);

/// Streams one line, its end included. JSON holds the grid, the path and the result.
void writeAnswer(const Grid& grid, AnswerFormat format, AnswerSink& sink);

/// `[[1,2],[4,3]]`: numbers if every cell is a JSON number, else strings.
std::string jsonOf(const Grid& grid);

bool isJsonNumber(std::string_view text);

} // namespace katascope::snail

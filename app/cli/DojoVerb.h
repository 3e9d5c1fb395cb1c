#pragma once

#include "app/stories/DojoFiles.h"
#include "core/kata/AnswerSink.h"

#include <span>

namespace katascope {

/// Reads the stories that the words lead to, and warns of each that cannot be read. Refuses words
/// that lead to none.
Result<DojoFiles> dojoFrom(std::span<const std::string> words, AnswerSink& sink);

} // namespace katascope

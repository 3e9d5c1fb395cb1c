#pragma once

#include "core/kata/json/Json.h"
#include "core/story/Story.h"

namespace katascope::running {

/// How the kata's function is replaced, as resources/standins/README.md has it. Null for a project
/// that is no starter.
Json standInFor(const story::Commands& commands);

/// The files to write, by name. A refusal says what the user should change.
Result<std::map<std::string, std::string>> filesWithStandIn(const Json& standIn,
                                                            const story::FileChanges& files);

} // namespace katascope::running

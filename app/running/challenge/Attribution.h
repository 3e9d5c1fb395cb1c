#pragma once

#include "app/running/challenge/Answering.h"
#include "core/story/Story.h"

namespace katascope::running {

/// By a test's name, what it asked, in order. Nothing stands where the kata has no say.
using InputsByTest = std::map<std::string, std::vector<std::optional<std::string>>>;

/// A call that cannot be laid at just one test's door is left out.
InputsByTest inputsByTest(const std::vector<Asked>& calls,
                          const std::vector<story::TestResult>& tests,
                          const story::FileChanges& files);

/// Whether the test failed in the user's solution, or on a line that calls another part of it.
bool failsOnOwnCode(const story::TestResult& test, const story::FileChanges& files,
                    const std::string& solutionFile, const std::string& signature);

} // namespace katascope::running

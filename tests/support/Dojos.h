#pragma once

#include "core/story/Story.h"

#include <QString>

namespace katascope::test {

/// A chapter at this time. Each letter is a test, which passes if it is a capital.
story::Chapter saveAt(double seconds, std::string_view tests, int right = -1);

/// Writes a story of these chapters, and returns the path.
QString writePair(const QString& path, const std::string& who,
                  std::vector<story::Chapter> chapters);

} // namespace katascope::test

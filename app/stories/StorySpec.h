#pragma once

#include <QString>

#include <memory>

namespace katascope {

namespace story {
struct Story;
}
using SharedStory = std::shared_ptr<const story::Story>;

struct StorySpec {
  /// A name in the library or in a talk, or the path of the file that was opened.
  QString story;
  /// What that file or talk held. Null for a story of the library.
  SharedStory opened{};

  bool operator==(const StorySpec&) const = default;
};

} // namespace katascope

#include "app/models/talk/TalkOutline.h"

#include "app/models/talk/Talk.h"

#include <set>

namespace katascope {
namespace {

/// The offset of the quote that closes the string which opens at `start`.
std::size_t closingQuote(std::string_view json, std::size_t start) {
  std::size_t i = start + 1;
  while (i < json.size() && json[i] != '"') {
    i += json[i] == '\\' ? 2 : 1;
  }
  return i;
}

} // namespace

TalkOutline outlineOf(std::string_view json) {
  // Qt's parser refuses anything deeper.
  constexpr std::size_t deepest = 1025;
  TalkOutline outline;
  std::vector<std::set<std::string_view>> keysOfOpen;
  TextSpan lastString;
  bool inSlides = false;
  for (std::size_t i = 0;
       i < json.size() && outline.slides <= maxTalkSlides && keysOfOpen.size() <= deepest; ++i) {
    const char sign = json[i];
    if (sign == '"') {
      const std::size_t start = std::exchange(i, closingQuote(json, i));
      lastString = {start + 1, i - start - 1};
    } else if (sign == '{' || sign == '[') {
      outline.slides += inSlides && keysOfOpen.size() == 2 ? 1 : 0;
      keysOfOpen.emplace_back();
    } else if ((sign == '}' || sign == ']') && !keysOfOpen.empty()) {
      keysOfOpen.pop_back();
    } else if (sign == ':' && !keysOfOpen.empty()) {
      if (!keysOfOpen.back().insert(lastString.in(json)).second) {
        outline.repeatedKey = lastString;
        break;
      }
      inSlides = keysOfOpen.size() == 1 ? lastString.in(json) == "slides" : inSlides;
    }
  }
  outline.endsInSlide = inSlides && keysOfOpen.size() > 2;
  return outline;
}

} // namespace katascope

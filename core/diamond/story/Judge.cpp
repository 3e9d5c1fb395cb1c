#include "core/diamond/story/Judge.h"

#include "core/diamond/reader/Reader.h"
#include "core/kata/Text.h"

namespace katascope::diamond::exhibit {
namespace {

story::Outcome compare(Code code, char letter, const Rows& expected) {
  return {{{letter}, join(expected, "\n"), join(code(letter), "\n")}};
}

} // namespace

Result<story::Outcome> Judge::tryOn(Code code, std::string_view input) {
  return readLetter(input).map(
      [&](Letter letter) { return compare(code, letter.symbol(), rowsOf(letter)); });
}

std::optional<story::Score> Judge::score(Code code) {
  const auto isRight = [&](int index) {
    const Letter letter = Letter::ofSize(index + 1);
    return code(letter.symbol()) == rowsOf(letter);
  };
  return story::countRight(Letter::count, isRight);
}

Rows KataFixture::diamond(char letter) {
  outcome = [version = code, letter] { return Judge::tryOn(version, {&letter, 1}); };
  return code(letter);
}

} // namespace katascope::diamond::exhibit

#pragma once

#include <string>

namespace katascope {

/// Someone's answer beside the right one: a story's failing test, or a check's counterexample.
///
/// `input` is text that the kata's reader accepts. The answers are worded as follows, though
/// `actual` may be any text at all.
/// - Diamond: the rows, joined by line feeds.
/// - Snail: the values, separated by spaces.
/// - Poker: a category such as "two-pair" for one hand; "Black", "White" or "Tie" for two.
struct Comparison {
  std::string input;
  std::string expected;
  std::string actual;

  bool operator==(const Comparison&) const = default;
};

/// Stands for `actual` after a crash or a hang.
constexpr const char* noAnswer = "No answer";

} // namespace katascope

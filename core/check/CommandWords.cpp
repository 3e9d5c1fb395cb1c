#include "core/check/CommandWords.h"

namespace katascope::check {
namespace {

constexpr std::string_view betweenWords = " \t\r\n";

/// Reads from the opening quote at `at`, and leaves `at` on the closing one.
Result<std::string> readQuoted(std::string_view text, std::size_t& at) {
  const std::size_t opening = at;
  std::string part;
  for (++at; at < text.size() && text[at] != text[opening]; ++at) {
    const std::string_view pair = text.substr(at, 2);
    if (text[opening] == '"' && (pair == "\\\"" || pair == "\\\\")) {
      ++at;
    }
    part += text[at];
  }
  if (at == text.size()) {
    return refuse(text, {opening, 1}, "This quote is never closed.");
  }
  return part;
}

Result<std::string> readWord(std::string_view text, std::size_t& at, std::string_view home) {
  std::string word;
  if (text.substr(at).starts_with("~/")) {
    word = home;
    ++at;
  }
  for (; at < text.size() && betweenWords.find(text[at]) == std::string_view::npos; ++at) {
    if (text[at] == '"' || text[at] == '\'') {
      auto part = readQuoted(text, at);
      if (!part) {
        return part;
      }
      word += *part;
    } else if (std::string_view("|&;<>`").find(text[at]) != std::string_view::npos) {
      return refuse(text, {at, 1},
                    quote(text.substr(at, 1)) +
                        " needs a shell, and none is used. Write sh -c '…' to ask for one.");
    } else {
      // Before anything else it is itself, as in a path of Windows.
      const bool escapes =
          text[at] == '\\' && at + 1 < text.size() &&
          std::string_view(" \t\"'\\|&;<>`()*?$#~").find(text[at + 1]) != std::string_view::npos;
      at += escapes ? 1 : 0;
      word += text[at];
    }
  }
  return word;
}

} // namespace

Result<std::vector<std::string>> splitCommand(std::string_view text, std::string_view home) {
  std::vector<std::string> words;
  for (std::size_t at = text.find_first_not_of(betweenWords); at != std::string_view::npos;
       at = text.find_first_not_of(betweenWords, at)) {
    auto word = readWord(text, at, home);
    if (!word) {
      return Failure(word.error());
    }
    words.push_back(std::move(*word));
  }
  if (words.empty()) {
    return refuse("Enter the command that runs your solution.");
  }
  return words;
}

} // namespace katascope::check

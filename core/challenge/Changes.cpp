#include "core/challenge/Changes.h"

#include "core/kata/Text.h"

#include <algorithm>
#include <map>
#include <regex>

namespace katascope::challenge {
namespace {

using Swaps = std::map<std::string_view, std::vector<std::string_view>>;

const Swaps usualSwaps{
    {"<", {"<=", ">="}},    {"<=", {"<", ">"}},  {">", {">=", "<="}}, {">=", {">", "<"}},
    {"==", {"!="}},         {"!=", {"=="}},      {"===", {"!=="}},    {"!==", {"==="}},
    {"+", {"-"}},           {"-", {"+"}},        {"*", {"+"}},        {"/", {"*"}},
    {"//", {"*"}},          {"%", {"*"}},        {"+=", {"-="}},      {"-=", {"+="}},
    {"++", {"--"}},         {"--", {"++"}},      {"&&", {"||"}},      {"||", {"&&"}},
    {"and", {"or"}},        {"or", {"and"}},     {"..", {"..="}},     {"..=", {".."}},
    {"true", {"false"}},    {"false", {"true"}}, {"True", {"False"}}, {"False", {"True"}},
    {"min", {"max"}},       {"max", {"min"}},    {"any", {"all"}},    {"all", {"any"}},
    {"break", {"continue"}}};

const Swaps lispSwaps{{"=", {"not="}},          {"not=", {"="}},        {"inc", {"dec"}},
                      {"dec", {"inc"}},         {"first", {"last"}},    {"last", {"first"}},
                      {"if", {"if-not"}},       {"when", {"when-not"}}, {"rest", {"butlast"}},
                      {"reverse", {"identity"}}};

bool endsIn(const std::string& file, const char* endings) {
  return std::regex_search(file,
                           std::regex(std::string("\\.(") + endings + ")$", std::regex::icase));
}

/// A name, a number, or a run of signs. In a Lisp, signs are letters.
std::size_t tokenLength(std::string_view rest, bool isLisp) {
  const auto isLetter = [=](char c) {
    return isInWord(c) ||
           (isLisp && std::string_view("-+*/<>=?!.").find(c) != std::string_view::npos);
  };
  const auto length =
      isLetter(rest.front())
          ? static_cast<std::size_t>(std::ranges::find_if_not(rest, isLetter) - rest.begin())
          : std::min(rest.find_first_not_of("<>=!+-*/%&|."), rest.size());
  return std::max<std::size_t>(length, 1);
}

class LineChanger {
public:
  explicit LineChanger(const std::string& file)
      : isLisp_(endsIn(file, "clj[sc]?|lisp|scm|rkt|el")),
        hasTypes_(!isLisp_ && !endsIn(file, "py|[cm]?js|rb|php|lua")) {}

  Lines versionsOf(ColouredLine line) const {
    Lines versions;
    for (std::size_t at = 0; at < line.text.size();) {
      const std::string_view token =
          line.text.substr(at, tokenLength(line.text.substr(at), isLisp_));
      for (const std::string& other : isCode(line, at, token) ? swapsOf(token) : Lines()) {
        versions.push_back(std::string(line.text).replace(at, token.size(), other));
      }
      at += token.size();
    }
    return versions;
  }

private:
  bool isCode(ColouredLine line, std::size_t at, std::string_view token) const {
    const auto colourAt = [&](std::size_t place) {
      return static_cast<CodeColour>(place < line.colours.size() ? line.colours[place] : ' ');
    };
    // A number or a truth value is a literal by itself, and a word of a text has more about it.
    const bool isInText =
        colourAt(at) == CodeColour::Literal &&
        ((at > 0 && colourAt(at - 1) == CodeColour::Literal) ||
         colourAt(at + token.size()) == CodeColour::Literal || token.size() == line.text.size());
    // With no space before it, such a sign is usually part of a type.
    const bool isOfType =
        hasTypes_ &&
        (token == "<" || token == ">" || token == "*" || token == "&&" || token == "||") &&
        (at == 0 || line.text[at - 1] != ' ');
    return colourAt(at) != CodeColour::Comment && !isInText && !isOfType;
  }

  Lines swapsOf(std::string_view token) const {
    constexpr std::size_t mostDigits = 6;
    if (token.size() <= mostDigits &&
        token.find_first_not_of("0123456789") == std::string_view::npos) {
      const int number = std::stoi(std::string(token));
      return number == 1 ? Lines{"0", "2"} : Lines{std::to_string(number + 1)};
    }
    const Swaps& swaps = isLisp_ && lispSwaps.contains(token) ? lispSwaps : usualSwaps;
    const auto found = swaps.find(token);
    return found == swaps.end() ? Lines() : Lines(found->second.begin(), found->second.end());
  }

  bool isLisp_;
  bool hasTypes_;
};

} // namespace

std::vector<Change> changesIn(const std::string& file, const ColouredLines& code) {
  constexpr std::size_t longestLine = 400;
  const auto isColoured = [](const std::string& colours) { return !trim(colours).empty(); };
  if (std::ranges::none_of(code.colours, isColoured) ||
      endsIn(file, "md|rst|txt|json|ya?ml|toml|ini|cfg|xml|html?|s?css|svg|csv|lock|edn|gradle|"
                   "cmake|properties|mod")) {
    return {};
  }
  const LineChanger changer(file);
  std::vector<Change> changes;
  for (std::size_t index = 0; index < code.lines.size(); ++index) {
    const std::string_view text = trim(code.lines[index]);
    if (text == "#[cfg(test)]") {
      break;
    }
    const auto opens = [&](std::string_view word) { return text.starts_with(word); };
    if (text.size() > longestLine ||
        std::ranges::any_of(std::array{"import ", "from ", "use ", "#", "package "}, opens)) {
      continue;
    }
    for (std::string& version : changer.versionsOf(code.at(index))) {
      changes.push_back({file, static_cast<int>(index + 1), std::move(version)});
    }
  }
  return changes;
}

std::vector<Change> spread(std::vector<Change> changes, std::size_t most) {
  if (changes.size() <= most) {
    return changes;
  }
  std::vector<Change> chosen;
  chosen.reserve(most);
  for (std::size_t index = 0; index < most; ++index) {
    chosen.push_back(std::move(changes[index * changes.size() / most]));
  }
  return chosen;
}

} // namespace katascope::challenge

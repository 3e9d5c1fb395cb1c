#include "core/story/diff/Renaming.h"

#include "core/kata/Text.h"

#include <algorithm>
#include <regex>

namespace katascope::story {
namespace {

using Tokens = std::vector<std::string_view>;

bool isName(std::string_view token) {
  return isInWord(token.front()) && std::isdigit(static_cast<unsigned char>(token.front())) == 0;
}

bool isQuoted(std::string_view token) {
  return token.size() > 1 && !isInWord(token.front());
}

std::size_t lengthOfToken(std::string_view rest, bool joinsAtHyphens) {
  if (isInWord(rest.front())) {
    const auto goesOn = [&](char c) { return isInWord(c) || (joinsAtHyphens && c == '-'); };
    return std::ranges::find_if_not(rest, goesOn) - rest.begin();
  }
  const bool opens = rest.front() == '"' || rest.front() == '\'' || rest.front() == '`';
  const std::size_t closing = opens ? rest.find(rest.front(), 1) : std::string_view::npos;
  return closing == std::string_view::npos ? 1 : closing + 1;
}

bool isComment(std::string_view line) {
  return line.starts_with("# ") || line.starts_with("//") || line.starts_with(";;");
}

Tokens tokensOf(const std::string& name, const ColouredLines& code) {
  const bool isLisp = name.find(".clj") != std::string::npos;
  Tokens tokens;
  for (const std::string& line : code.lines) {
    if (isComment(trim(line))) {
      continue;
    }
    for (std::string_view rest = trim(line); !rest.empty();) {
      tokens.push_back(rest.substr(0, lengthOfToken(rest, isLisp)));
      rest = trim(rest.substr(tokens.back().size()));
    }
  }
  return tokens;
}

/// Changing one of these changes what a test asks.
bool carriesVerdict(std::string_view word) {
  static const std::regex verdict(
      "[Tt]rue|[Ff]alse|None|null|nil|not|(assert|expect|refute|ASSERT|EXPECT).*|to[A-Z].*");
  constexpr std::size_t longest = 100;
  return word.size() < longest && std::regex_match(word.begin(), word.end(), verdict);
}

/// Whether the text in quotes at this place names a test or a file, and is no value.
bool isTitle(const Tokens& tokens, std::size_t at) {
  static const std::set<std::string_view> takesTitle{
      "it",        "test",        "describe", "context", "specify", "testing",
      "Run",       "from",        "require",  "import",  "include", "require_relative",
      "load-file", "DisplayName", "TEST_CASE"};
  const std::size_t back = at > 1 && tokens[at - 1] == "(" ? 2 : 1;
  return at > 0 && takesTitle.contains(tokens[at - back]);
}

class Renames {
public:
  /// False if the two differ in more than names.
  bool note(const Tokens& before, const Tokens& after) {
    if (before.size() != after.size()) {
      return false;
    }
    for (std::size_t at = 0; at < before.size(); ++at) {
      if (before[at] == after[at]) {
        kept_.insert(before[at]);
      } else if (isName(before[at]) && isName(after[at])) {
        if (oldNames_.try_emplace(after[at], before[at]).first->second != before[at]) {
          return false;
        }
      } else if (!isQuoted(before[at]) || !isQuoted(after[at]) || !isTitle(before, at)) {
        return false;
      }
    }
    return true;
  }

  /// A name that was in use already stands for something else.
  bool areAllNew() const {
    return std::ranges::none_of(oldNames_, [this](const auto& rename) {
      return kept_.contains(rename.first) || oldNames_.contains(rename.second) ||
             carriesVerdict(rename.first) || carriesVerdict(rename.second);
    });
  }

private:
  std::set<std::string_view> kept_;
  /// By the new name.
  std::map<std::string_view, std::string_view> oldNames_;
};

} // namespace

bool onlyRenames(const FileChanges& files, const FileChanges& changes) {
  Renames renames;
  std::vector<Tokens> deleted;
  std::vector<Tokens> added;
  for (const auto& [name, code] : changes) {
    if (isProse(name) || name.ends_with(".gitignore")) {
      continue;
    }
    const auto old = files.find(name);
    if (old == files.end() && code) {
      added.push_back(tokensOf(name, *code));
    } else if (old != files.end() && !code) {
      deleted.push_back(tokensOf(name, *old->second));
    } else if (code && !renames.note(tokensOf(name, *old->second), tokensOf(name, *code))) {
      return false;
    }
  }
  for (std::vector<Tokens>* moved : {&deleted, &added}) {
    std::ranges::stable_sort(*moved, {}, &Tokens::size);
  }
  return std::ranges::equal(deleted, added,
                            [&](const Tokens& before, const Tokens& after) {
                              return renames.note(before, after);
                            }) &&
         renames.areAllNew();
}

} // namespace katascope::story

#include "core/poker/check/Replies.h"

#include "core/kata/Text.h"

#include <algorithm>

namespace katascope::poker {
namespace {

/// In lower case and without separators, for each category from the weakest.
constexpr std::array<std::string_view, categoryCount> categorySpellings{
    "highcard highestcard high nopair nothing bust",
    "pair onepair 1pair apair singlepair twoofakind 2ofakind",
    "twopair twopairs 2pair 2pairs doublepair",
    "threeofakind 3ofakind threeofkind threekind 3kind trips triple triplet set",
    "straight astraight",
    "flush aflush",
    "fullhouse afullhouse boat",
    "fourofakind 4ofakind fourofkind fourkind 4kind quads",
    "straightflush astraightflush royalflush aroyalflush royalstraightflush"};

bool isWordSymbol(char symbol) {
  return (symbol >= 'a' && symbol <= 'z') || (symbol >= 'A' && symbol <= 'Z') ||
         (symbol >= '0' && symbol <= '9');
}

/// Drops quotes and the like, and the type in an enumerator's name such as `Rank::Pair`.
std::string bareReply(std::string_view line) {
  line = trim(line);
  line.remove_prefix(std::min(line.size(), line.find_first_not_of("\"':<[(")));
  const std::string_view word = line.substr(0, line.find_first_of(" \t"));
  for (const std::string_view scope : {"::", "."}) {
    const std::size_t at = word.rfind(scope);
    const std::size_t name = at + scope.size();
    if (at != std::string_view::npos && name < word.size() && isWordSymbol(word[name])) {
      return lowered(line.substr(name));
    }
  }
  return lowered(line);
}

std::optional<Category> categorySpelt(const std::string& letters) {
  for (const Category category : allCategories) {
    const std::string known = ' ' + std::string(categorySpellings.at(indexOf(category))) + ' ';
    if (known.find(' ' + letters + ' ') != std::string::npos) {
      return category;
    }
  }
  return std::nullopt;
}

} // namespace

std::optional<std::string> winnerIn(std::string_view line) {
  for (const std::string& reply : {lowered(trim(line)), bareReply(line)}) {
    for (const char* winner : {"Black", "White", "Tie"}) {
      if (reply.starts_with(lowered(winner))) {
        return winner;
      }
    }
  }
  return std::nullopt;
}

std::optional<NamedCategory> categoryIn(std::string_view line) {
  constexpr std::size_t longestName = 40;
  const std::string reply = bareReply(line).substr(0, longestName) + '\n';
  // The longest run of whole words wins, so "straight flush" is not taken for a straight.
  std::optional<NamedCategory> named;
  std::string letters;
  for (const char symbol : reply) {
    if (isWordSymbol(symbol)) {
      letters += symbol;
      continue;
    }
    if (const auto category = categorySpelt(letters)) {
      named = {*category, letters.find("royal") != std::string::npos};
    }
    if (symbol != ' ' && symbol != '-' && symbol != '_') {
      break;
    }
  }
  return named;
}

} // namespace katascope::poker

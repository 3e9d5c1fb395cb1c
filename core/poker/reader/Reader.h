#pragma once

#include "core/poker/Deal.h"
#include "core/poker/reader/Grouping.h"

namespace katascope::poker {

/// Reads lines one after another, and reuses its memory. Diagnostics are placed within the line.
class LineParser {
public:
  /// On success, deal() is the line's deal. Given several lines, it reads a hand or the board from
  /// each.
  Result<void> parse(std::string_view line);

  /// These describe the line that was parsed last.
  const Deal& deal() const { return deal_; }
  const Warnings& warnings() const { return warnings_; }
  /// Nothing but spaces, commas and the like.
  bool wasBlank() const { return tokens_.empty() && warnings_.empty(); }
  bool heldACard() const;

private:
  Result<void> addBoard(std::string_view line);
  Result<void> addCards(std::string_view line, const Group& group, Cards& cards);
  Result<void> addHand(std::string_view line, const Group& group);

  std::vector<Token> tokens_;
  std::vector<Group> groups_;
  Deal deal_;
  Warnings warnings_;
  /// A bit for each card that a hand of this deal holds.
  std::uint64_t dealt_ = 0;
  bool warnedOfSharing_ = false;
};

/// For text that seems to give a hand a line.
Remedy handPerLineRemedy();

/// One deal on one line. Warnings are dropped.
Result<Deal> readDeal(std::string_view line);

/// One hand, with its board if it has one.
Result<Cards> readHand(std::string_view line);

} // namespace katascope::poker

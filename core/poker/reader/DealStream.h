#pragma once

#include "core/kata/InputSource.h"
#include "core/poker/Deal.h"

namespace katascope::poker {

enum class Layout {
  DealPerLine,
  /// A line is a hand or the board, and a blank line ends the deal.
  HandPerLine,
  /// A blank line ends the deal, and a player with fewer than seven cards has folded.
  PlayerPerLine,
};

enum class FirstLine {
  MayBeATitle,
  /// For a deal that is read again, cut out of its input.
  BelongsToADeal,
};

/// A deal and where it came from. Valid during the call that gives it.
struct SourcedDeal {
  const Deal& deal;
  TextSpan span;
  std::size_t line = 0;
  /// With a player a line, each hand's line as it was typed.
  std::span<const std::string> playerLines{};
};

class DealListener {
public:
  virtual ~DealListener() = default;

  virtual void dealt(const SourcedDeal& sourced) = 0;
  virtual void warn(const Diagnostic& warning) = 0;
  /// A bad line, or a fault of the whole input.
  virtual void fail(const Diagnostic& error) = 0;
  virtual bool wantsMore() const { return true; }
};

/// Reads to the end in constant memory. A bad line spares the others, a title is skipped, and input
/// without any deal fails.
void readDeals(const InputSource& source, Layout layout, DealListener& listener,
               FirstLine firstLine = FirstLine::MayBeATitle);

} // namespace katascope::poker

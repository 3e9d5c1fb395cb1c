#pragma once

#include "core/kata/AnswerSink.h"
#include "core/kata/Options.h"
#include "core/poker/reader/DealStream.h"

namespace katascope::poker {

enum class Style { Plain, Dojo, Uva, Holdem };

struct Rules {
  AceLow aceLow = AceLow::Yes;
  Style style = Style::Plain;
  /// The holdem style has a layout of its own.
  Layout deals = Layout::DealPerLine;

  /// From the options `ace-low`, `style` and `deals`.
  static Rules from(const Options& options);

  Layout layout() const { return style == Style::Holdem ? Layout::PlayerPerLine : deals; }
  bool operator==(const Rules&) const = default;
};

/// Answers each deal as soon as it is read, in constant memory.
void solve(const InputSource& source, Rules rules, AnswerFormat format, AnswerSink& sink);

} // namespace katascope::poker

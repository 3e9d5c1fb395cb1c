#pragma once

#include "core/kata/AnswerSink.h"
#include "core/kata/Options.h"
#include "core/poker/DealStream.h"

namespace katascope::poker {

enum class Style { Plain, Dojo, Uva, Holdem };

struct Rules {
  AceLow aceLow = AceLow::Yes;
  Style style = Style::Plain;

  /// From the options `ace-low` and `style`.
  static Rules from(const Options& options);

  Layout layout() const {
    return style == Style::Holdem ? Layout::PlayerPerLine : Layout::DealPerLine;
  }
  bool operator==(const Rules&) const = default;
};

/// Answers each deal as soon as it is read, in constant memory.
void solve(const ByteSource& source, Rules rules, AnswerFormat format, AnswerSink& sink);

} // namespace katascope::poker

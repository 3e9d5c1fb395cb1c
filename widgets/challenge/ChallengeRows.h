#pragma once

#include "core/challenge/Challenge.h"
#include "widgets/stage/Canvas.h"

namespace katascope {

/// A line of a challenge's list.
struct ChallengeRow {
  enum class Kind { Heading, Finding, Caught };

  Kind kind = Kind::Heading;
  QString words{};
  QString remark{};
  /// The rest is of a finding, which is a step of the slide.
  QString title{};
  QString caption{};
  std::optional<Comparison> proof{};
  /// For a change to the code.
  const challenge::Survivor* survivor = nullptr;
};

/// They point into the challenge.
std::vector<ChallengeRow> rowsOf(const challenge::Challenge& challenge);

/// At most so many, with the one at `current` among them. What is caught gives way first.
std::vector<const ChallengeRow*> rowsInView(const std::vector<ChallengeRow>& rows,
                                            const ChallengeRow* current, int most);

} // namespace katascope

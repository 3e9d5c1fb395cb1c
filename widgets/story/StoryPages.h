#pragma once

#include "core/kata/Step.h"

#include <vector>

namespace katascope::story {

/// Which chapter each step of a story's slide belongs to. Up to the first that has been given its
/// pages, a step is a chapter.
class StoryPages {
public:
  struct Place {
    Step chapter{};
    /// From 0. The pages of code that come before a question are negative, and end at -1.
    int page = 0;
  };

  /// For one chapter after another.
  void add(Step chapter, int pagesBefore, int pages) {
    first_ = places_.empty() ? chapter : first_;
    for (int page = -pagesBefore; page < pages; ++page) {
      places_.push_back({chapter, page});
    }
  }

  int addedSteps() const {
    return places_.empty() ? 0
                           : static_cast<int>(places_.size()) -
                                 StepRange{first_, places_.back().chapter}.count();
  }

  Place at(Step step) const {
    if (step < first_) {
      return {step};
    }
    const int offset = step.index - first_.index;
    return offset < std::ssize(places_) ? places_[offset] : Place{Step(step.index - addedSteps())};
  }

private:
  Step first_;
  std::vector<Place> places_;
};

} // namespace katascope::story

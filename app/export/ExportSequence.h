#pragma once

#include "app/export/Request.h"
#include "app/slides/BuiltSlide.h"

#include <limits>

namespace katascope {

/// The steps of one slide that an export shows.
struct Clip {
  BuiltSlide built;
  const SlideSpec& spec;
  /// What users call the first of these steps.
  int firstNumber = 0;
  /// The further pages of a chapter share its number, as in a story's export.
  bool countsChapters = false;

  int numberOf(Step step) const {
    const auto own = [this](Step one) {
      return (countsChapters ? built.slide->ownStep(one) : one).index;
    };
    return firstNumber + own(step) - own(built.range.first);
  }
  /// Among those with the same number, from 1.
  int pageOf(Step step) const {
    Step first = step;
    while (first > built.range.first && numberOf(first.previous()) == numberOf(step)) {
      first = first.previous();
    }
    return step.index - first.index + 1;
  }
};

/// Goes through a source's slides, holding only one built slide at a time.
class ExportSequence {
public:
  using Visitor = std::function<Result<void>(const Clip&)>;

  static constexpr StepRange everything{Step(0), Step(std::numeric_limits<int>::max() - 1)};

  ExportSequence(const ExportSource& source, const Format& format, Job& job)
      : source_(source), format_(format), job_(job) {}

  /// Visits, in order, each slide that has steps in the range. Stops at the first refusal.
  Result<void> visit(StepRange range, const Visitor& visitor);
  /// Refuses a range that is outside the steps, in the numbers that users know.
  Result<StepRange> checked(StepRange range);
  Result<Step> lastStep();

  /// What the slides cannot show, and what reading their inputs has skipped.
  const Warnings& warnings() const { return warnings_; }

private:
  /// Gives the number of steps in the slides that it has reached.
  Result<int> walk(StepRange range, const Visitor& visitor);
  /// For a part of the loaded slide, which `passed` steps come before. Gives its number of steps.
  Result<int> visitPart(int part, int passed, StepRange range, const Visitor& visitor) const;
  Result<void> load(std::size_t index);
  void noteWarnings(std::size_t index);
  Diagnostic placed(const Diagnostic& diagnostic, std::size_t index) const;

  const ExportSource& source_;
  const Format& format_;
  Job& job_;
  /// Kept between walks, so that an export of one slide builds it once.
  std::optional<BuiltSlide> loaded_;
  std::size_t loadedIndex_ = 0;
  std::size_t slidesSeen_ = 0;
  Warnings warnings_;
};

/// The refusal of any part of an export whose job was cancelled.
Failure cancelledExport();

} // namespace katascope

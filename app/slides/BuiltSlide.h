#pragma once

#include "app/background/Background.h"
#include "app/models/SlideSpec.h"
#include "app/models/SolvedInput.h"
#include "widgets/check/CheckSlide.h"
#include "widgets/stage/Slide.h"

namespace katascope {

/// A slide that is ready to paint at every step of its range, with nothing left to compute.
struct BuiltSlide {
  std::shared_ptr<const Slide> slide;
  StepRange range;
  QString title;
  /// Null unless it shows a kata's steps.
  SolvedInputPtr solvedInput{};
  /// What it cannot show, such as an image that is missing. A rehearsal fails on these.
  Warnings flaws{};

  bool hasQuestion() const;
  /// The first step that belongs to this one of the kata's or the story's own.
  Step stepOf(Step own) const;
};

/// May take seconds, so a window calls it through Background. It runs on any thread, and each
/// call gives a slide of its own. Refuses bad input, and a range outside the steps.
Result<BuiltSlide> buildSlide(const SlideSpec& spec, Job& job);

/// The same with only the steps that its range counts: no further pages, and no questions.
Result<BuiltSlide> buildOwnSteps(const SlideSpec& spec, Job& job);

/// The same, with a step for each page of a chapter that takes several.
BuiltSlide withPages(BuiltSlide built);

/// The same, with its questions between its steps, if it has any to ask.
BuiltSlide withQuestions(BuiltSlide built);

/// The slide of one part of a solved input, with every step.
BuiltSlide buildKataSlide(const KataSpec& spec, const SolvedInputPtr& solvedInput);

/// One, if the slide or its notes have characters that would not be drawn. A long range is sampled.
Warnings warningsOnGlyphs(const BuiltSlide& built, const QString& notes, bool inPdf);
/// One, if it is a text slide that holds more than fits.
Warnings warningsOnFit(const BuiltSlide& built);

/// Stands in for a slide that could not be built, and says why.
BuiltSlide buildApology(const Diagnostic& fault);

/// A program's answer beside the right one. The spec has one.
CheckSlide::Content checkedContentOf(const KataSpec& spec);

/// The range, or every step where there is none. `unit` and `firstNumber` word a refusal.
Result<StepRange> rangeWithin(std::optional<StepRange> range, int stepCount,
                              const std::string& unit = "step", int firstNumber = 0);

} // namespace katascope

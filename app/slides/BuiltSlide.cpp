#include "app/slides/BuiltSlide.h"

#include "app/files/Files.h"
#include "app/katas/Kata.h"
#include "app/running/Pygments.h"
#include "app/slides/Boards.h"
#include "app/slides/Images.h"
#include "app/slides/Stories.h"
#include "app/slides/TraceSlides.h"
#include "widgets/ask/AskingSlide.h"
#include "widgets/check/TextPanels.h"
#include "widgets/kata/KataSlide.h"
#include "widgets/stage/Words.h"
#include "widgets/story/StorySlide.h"
#include "widgets/text/TextSlide.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace katascope {
namespace {

struct SlideBuilding {
  Q_DECLARE_TR_FUNCTIONS(SlideBuilding)
};

Result<BuiltSlide> buildContent(const KataSpec& spec, const SlideSpec& whole, Job& job) {
  const std::optional<StepRange> range = whole.range;
  if (spec.checked) {
    return rangeWithin(range, 1).map([&](StepRange steps) {
      return BuiltSlide{std::make_shared<CheckSlide>(checkedContentOf(spec)), steps,
                        findKata(spec.kata).value()->info.title};
    });
  }
  const auto solvedInput = findKata(spec.kata).and_then(
      [&](const Kata* kata) { return kata->info.solve(spec.input, job.cancellation()); });
  if (!solvedInput) {
    return Failure(solvedInput.error());
  }
  // A slide is shown as it stands, so a part that could not be read is an error here.
  if (const Reading reading = (*solvedInput)->reading(); !reading.errors.empty()) {
    return Failure(reading.errors.front());
  }
  return rangeWithin(range, (*solvedInput)->stepCount()).map([&](StepRange steps) {
    BuiltSlide built = buildKataSlide(spec, *solvedInput);
    built.range = steps;
    return built;
  });
}

Result<BuiltSlide> buildContent(const StorySpec& spec, const SlideSpec& whole, Job& /*job*/) {
  return buildStorySlide(spec, whole.range, whole.view);
}

Result<BuiltSlide> buildContent(const DojoSpec& spec, const SlideSpec& whole, Job& /*job*/) {
  return buildBoardSlide(spec, whole.range);
}

Result<BuiltSlide> buildContent(const TraceSpec& spec, const SlideSpec& whole, Job& /*job*/) {
  return traceSlideOf(spec).and_then([&](const std::shared_ptr<const TraceSlide>& slide) {
    return rangeWithin(whole.range, slide->stepCount()).map([&](StepRange steps) {
      return BuiltSlide{slide, steps, slide->title()};
    });
  });
}

Result<BuiltSlide> buildContent(const ChallengeSpec& spec, const SlideSpec& whole, Job& /*job*/) {
  return buildChallengeSlide(spec, whole);
}

Result<BuiltSlide> buildContent(const TextSpec& spec, const SlideSpec& whole, Job& job) {
  const auto slide = std::make_shared<TextSlide>(spec.title, spec.text,
                                                 whole.reveals ? TextSlide::Items::StepByStep
                                                               : TextSlide::Items::AtOnce);
  return rangeWithin(whole.range, slide->stepCount()).map([&](StepRange steps) {
    colourCode(slide->markdown().codeBlocks(), job.cancellation());
    return BuiltSlide{slide, steps, spec.title, nullptr, giveImages(slide->markdown(), spec)};
  });
}

} // namespace

bool BuiltSlide::hasQuestion() const {
  const auto* asking = dynamic_cast<const AskingSlide*>(slide.get());
  return asking != nullptr ? !asking->steps()->questions().empty()
                           : !slide->answerAt(range.first).isEmpty();
}

Step BuiltSlide::stepOf(Step own) const {
  Step step = range.first;
  while (step < range.last && slide->ownStep(step) < own) {
    step = step.next();
  }
  return step;
}

BuiltSlide withPages(BuiltSlide built) {
  if (const auto* told = dynamic_cast<const story::StorySlide*>(built.slide.get())) {
    const auto paged = told->paged(built.range);
    built.range.last.index += paged->stepCount() - told->stepCount();
    built.slide = paged;
  }
  return built;
}

BuiltSlide withQuestions(BuiltSlide built) {
  if (const auto* askable = dynamic_cast<const AskableSlide*>(built.slide.get())) {
    const auto asking =
        std::make_shared<AskingSlide>(*askable, built.range, AskedSteps::Verdicts::WhereNeeded);
    built.range = asking->steps()->states();
    built.slide = asking;
  }
  return built;
}

Result<BuiltSlide> buildOwnSteps(const SlideSpec& spec, Job& job) {
  auto built = std::visit([&](const auto& content) { return buildContent(content, spec, job); },
                          spec.content);
  if (const auto timed = built && spec.timer ? built->slide->withTimer({*spec.timer}) : nullptr) {
    built->slide = timed;
  }
  return built;
}

Result<BuiltSlide> buildSlide(const SlideSpec& spec, Job& job) {
  return buildOwnSteps(spec, job).map([&](BuiltSlide built) {
    // A question may need pages of its own.
    if (const auto* told = dynamic_cast<const story::StorySlide*>(built.slide.get());
        told != nullptr && spec.asks) {
      built.slide = told->veiled();
    }
    return spec.asks ? withQuestions(withPages(built)) : withPages(built);
  });
}

BuiltSlide buildKataSlide(const KataSpec& spec, const SolvedInputPtr& solvedInput) {
  const Kata& kata = *findKata(spec.kata).value();
  const Options options = completeOptions(kata.info.options, spec.input.options).value();
  return {std::make_shared<KataSlide>(KataHeading{kata.info.title, kata.info.guide.task},
                                      kata.picture(*solvedInput, options), solvedInput, spec.panes),
          {Step(0), Step(solvedInput->stepCount() - 1)},
          kata.info.title,
          solvedInput};
}

Warnings warningsOnFit(const BuiltSlide& built) {
  TextLog log;
  if (dynamic_cast<const TextSlide*>(built.slide.get()) != nullptr) {
    Frame{*built.slide, allThemes().front(), {built.range.last}}.logText(log);
  }
  const QStringList cut = log.cutOff(fullSlide);
  Warnings warnings;
  if (!cut.isEmpty()) {
    warnings.push_back({"Text is cut off: " + quote(cut.front().toStdString()) + "."});
  }
  return warnings;
}

Warnings warningsOnGlyphs(const BuiltSlide& built, const QString& notes, bool inPdf) {
  constexpr int mostSteps = 30;
  TextLog log;
  const int stride = 1 + built.range.count() / mostSteps;
  for (int step = built.range.last.index; step >= built.range.first.index; step -= stride) {
    Frame{*built.slide, allThemes().front(), {Step(step)}}.logText(log);
  }
  const QString missing = missingGlyphs(log.texts().join(u' ') + notes, inPdf);
  if (missing.isEmpty()) {
    return {};
  }
  const QString words =
      inPdf ? SlideBuilding::tr("No installed font can put %1 in a PDF.")
            : SlideBuilding::tr("No installed font has %1, so a box or a gap is drawn.");
  return {{words.arg(QString::fromStdString(quote(missing.toStdString()))).toStdString()}};
}

BuiltSlide buildApology(const Diagnostic& fault) {
  const QString title = SlideBuilding::tr("This slide cannot be shown");
  QString words = wordsOf(fault);
  // The words quote users' text, which must not be taken for Markdown.
  words.replace(QRegularExpression(QStringLiteral("([[:punct:]])")), QStringLiteral(R"(\\1)"));
  return {std::make_shared<TextSlide>(title, words), {}, title};
}

CheckSlide::Content checkedContentOf(const KataSpec& spec) {
  const auto& [expected, actual, message, isAnswer] = spec.checked.value();
  const std::string& input = *spec.input.text;
  const bool passed = isAnswer && actual == expected;
  CheckSlide::Content content{.passed = passed,
                              .heading = passed ? SlideBuilding::tr("Right on")
                                                : SlideBuilding::tr("Fails on"),
                              .caption = passed ? SlideBuilding::tr("Your answer is right.")
                                                : QString::fromStdString(message)};
  const Kata& kata = *findKata(spec.kata).value();
  if (isAnswer && kata.comparison != nullptr) {
    content.input = oneLine(input, 200);
    content.picture = kata.comparison(
        {input, expected, actual}, completeOptions(kata.info.options, spec.input.options)
                                       .value_or(completeOptions(kata.info.options, {}).value()));
  } else {
    content.heading = SlideBuilding::tr("No answer");
    content.picture = std::make_shared<TextPanels>(
        std::vector<TextPanels::Panel>{{SlideBuilding::tr("Input"), input},
                                       {SlideBuilding::tr("Expected"), expected},
                                       {SlideBuilding::tr("Printed"), actual}});
  }
  return content;
}

Result<StepRange> rangeWithin(std::optional<StepRange> range, int stepCount,
                              const std::string& unit, int firstNumber) {
  const StepRange all{Step(0), Step(stepCount - 1)};
  const auto number = [&](Step step) {
    return std::to_string(std::int64_t{step.index} + firstNumber);
  };
  const StepRange wanted = range.value_or(all);
  if (const Step end = all.contains(wanted.first) ? wanted.last : wanted.first;
      !all.contains(end)) {
    return refuse("There is no " + unit + " " + number(end) + ". The " + unit + "s run from " +
                  number(all.first) + " to " + number(all.last) + ".");
  }
  if (wanted.first > wanted.last) {
    return refuse("The " + unit + "s " + number(wanted.first) + " to " + number(wanted.last) +
                  " run backwards. Give the lower one first.");
  }
  return wanted;
}

} // namespace katascope

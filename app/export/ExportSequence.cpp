#include "app/export/ExportSequence.h"

#include "app/files/Files.h"
#include "app/models/talk/Talk.h"

#include <QCoreApplication>

namespace katascope {
namespace {

struct ExportSequenceWords {
  Q_DECLARE_TR_FUNCTIONS(ExportSequence)
};

std::string unitOf(ExportSource::Kind kind) {
  using enum ExportSource::Kind;
  if (kind == Kata) {
    return "step";
  }
  return kind == Story ? "chapter" : "page";
}

} // namespace

Result<void> ExportSequence::visit(StepRange range, const Visitor& visitor) {
  return walk(range, visitor).map([](int /*steps*/) {});
}

Result<StepRange> ExportSequence::checked(StepRange range) {
  // A good range needs no slide after its end. The refusal of a bad one names the last step.
  const bool plausible = range.first >= Step(0) && range.first <= range.last;
  return walk(plausible ? range : everything, nullptr).and_then([&](int steps) {
    return rangeWithin(range, steps, unitOf(source_.kind), source_.firstNumber());
  });
}

Result<Step> ExportSequence::lastStep() {
  return walk(everything, nullptr).map([](int steps) { return Step(steps - 1); });
}

Result<int> ExportSequence::walk(StepRange range, const Visitor& visitor) {
  std::int64_t passed = 0;
  for (std::size_t index = 0; index < source_.slides.size() && passed <= range.last.index;
       ++index) {
    if (const auto loaded = load(index); !loaded) {
      return Failure(loaded.error());
    }
    const int parts = source_.kind == ExportSource::Kind::Kata && loaded_.value().solvedInput
                          ? loaded_.value().solvedInput->partCount()
                          : 1;
    for (int part = 0; part < parts && passed <= range.last.index; ++part) {
      const auto steps = visitPart(part, static_cast<int>(passed), range, visitor);
      if (!steps) {
        return Failure(steps.error());
      }
      passed += *steps;
    }
  }
  if (passed > everything.last.index) {
    return refuse(
        ExportSequenceWords::tr("There are too many steps to count. Export fewer slides."));
  }
  return static_cast<int>(passed);
}

Result<int> ExportSequence::visitPart(int part, int passed, StepRange range,
                                      const Visitor& visitor) const {
  if (job_.isCancelled()) {
    return cancelledExport();
  }
  const SolvedInputPtr later = part > 0 ? loaded_.value().solvedInput->part(part) : nullptr;
  const int steps = later ? later->stepCount() : loaded_.value().range.count();
  const int skipped = std::max(0, range.first.index - passed);
  if (!visitor || skipped >= steps) {
    return steps;
  }
  const SlideSpec& spec = source_.slides[loadedIndex_];
  Clip clip{later ? buildKataSlide(std::get<KataSpec>(spec.content), later) : loaded_.value(), spec,
            passed + skipped + source_.firstNumber()};
  const int start = clip.built.range.first.index;
  clip.built.range = {Step(start + skipped),
                      Step(start + std::min(steps - 1, range.last.index - passed))};
  if (source_.kind == ExportSource::Kind::Story) {
    clip.built = withPages(clip.built);
    clip.countsChapters = true;
  }
  return visitor(clip).map([steps] { return steps; });
}

Result<void> ExportSequence::load(std::size_t index) {
  if (loaded_ && loadedIndex_ == index) {
    return {};
  }
  loaded_.reset();
  auto built = (source_.kind == ExportSource::Kind::Story ? buildOwnSteps : buildSlide)(
      source_.slides[index], job_);
  // As in a show, a talk goes on past a slide whose input is refused.
  const bool goesOn = source_.kind == ExportSource::Kind::Talk && !job_.isCancelled() &&
                      std::holds_alternative<KataSpec>(source_.slides[index].content);
  if (!built && !goesOn) {
    return Failure(placed(built.error(), index));
  }
  loaded_ = built ? *built : buildApology(built.error());
  if (const QString name = source_.names.value(static_cast<qsizetype>(index)); !name.isEmpty()) {
    loaded_->title = name;
  }
  loadedIndex_ = index;
  if (index == slidesSeen_) {
    ++slidesSeen_;
    built ? noteWarnings(index) : warnings_.push_back(placed(built.error(), index));
  }
  return {};
}

void ExportSequence::noteWarnings(std::size_t index) {
  const bool isPdf = format_.kind == Format::Kind::Document;
  for (const Warnings& some :
       {warningsOnGlyphs(loaded_.value(), isPdf ? source_.slides[index].notes : QString(), isPdf),
        warningsOnFit(loaded_.value()), loaded_.value().flaws}) {
    for (const Diagnostic& warning : some) {
      warnings_.push_back(placed(warning, index));
    }
  }
  if (loaded_.value().solvedInput) {
    for (const Diagnostic& warning : loaded_.value().solvedInput->reading().warnings) {
      warnings_.push_back(placed(warning, index));
    }
  }
}

Diagnostic ExportSequence::placed(const Diagnostic& diagnostic, std::size_t index) const {
  return source_.kind == ExportSource::Kind::Talk
             ? inSlide(source_.firstSlide + static_cast<int>(index), diagnostic)
             : diagnostic;
}

Failure cancelledExport() {
  return refuse(ExportSequenceWords::tr("The export was cancelled, and nothing was written."));
}

} // namespace katascope

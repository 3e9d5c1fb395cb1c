#include "app/present/Rehearsal.h"

#include "app/files/Files.h"
#include "app/slides/SlideWords.h"
#include "app/slides/Stories.h"
#include "core/kata/Text.h"
#include "core/kata/Utf8.h"
#include "widgets/stage/StageView.h"
#include "widgets/stage/Words.h"
#include "widgets/text/TextSlide.h"

#include <QCoreApplication>
#include <QKeyEvent>

namespace katascope {
namespace {

constexpr int mostStepsInFull = 500;
constexpr int sampleAtEachEnd = 25;
constexpr int sampleBetween = 50;

QString quotedText(std::string_view text) {
  return QString::fromStdString(quote(text));
}

/// Empty if they are the same.
QString differenceOf(std::string_view expected, std::string_view actual) {
  if (expected == actual) {
    return {};
  }
  const std::size_t at = std::ranges::mismatch(expected, actual).in1 - expected.begin();
  // The quotes start a little before the difference, and not inside a character.
  const std::size_t start = utf8::characterStart(expected, at > 20 ? at - 10 : 0);
  const TextPlace place = locate(expected, at);
  return Rehearsal::tr("expected %1, but the answer has %2 (they part at line %3, column %4)")
      .arg(quotedText(expected.substr(start)), quotedText(actual.substr(start)),
           QString::number(place.line), QString::number(place.column));
}

/// Its steps at their own pace, its notes spoken, and a pause for the room at each question.
double secondsToGive(const SlideSpec& spec, const BuiltSlide& built) {
  constexpr double wordsPerSecond = 130.0 / 60;
  constexpr double secondsForRoom = 10;
  constexpr double secondsOfLongRange = 90;
  const auto spoken = [](const QString& notes) {
    return static_cast<double>(notes.simplified().split(u' ', Qt::SkipEmptyParts).size()) /
           wordsPerSecond;
  };
  double seconds = spoken(spec.notes);
  if (built.solvedInput && built.range.count() > Playback::longRange) {
    return seconds + secondsOfLongRange;
  }
  const Slide& slide = *built.slide;
  for (Step step = built.range.first; step <= built.range.last; step = step.next()) {
    seconds += slide.secondsFor(step) + (slide.answerAt(step).isEmpty() ? 0 : secondsForRoom);
    // A chapter's notes are spoken once, however many pages it has.
    if (step == built.range.last || slide.ownStep(step.next()) != slide.ownStep(step)) {
      seconds += spoken(notesAt({spec.content}, slide, step));
    }
  }
  return seconds;
}

bool isOneColour(const QImage& image) {
  const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                         image.sizeInBytes() / sizeof(QRgb));
  return std::ranges::adjacent_find(pixels, std::not_equal_to()) == pixels.end();
}

} // namespace

QString SlideReport::summary() const {
  QStringList parts = faults;
  if (stepsChecked < stepCount) {
    parts << Rehearsal::tr("a sample of %1 of %2 steps (the first %3, the last %3 and %4 between)")
                 .arg(numberText(stepsChecked), numberText(stepCount), numberText(sampleAtEachEnd),
                      numberText(sampleBetween));
  } else if (passed()) {
    parts << (stepCount == 1 ? Rehearsal::tr("1 step")
                             : Rehearsal::tr("%1 steps").arg(numberText(stepCount)));
  }
  if (hadExpect && passed()) {
    parts << Rehearsal::tr("the answer is as expected");
  }
  return parts.join(u"; ");
}

std::vector<Step> stepsToRehearse(StepRange range) {
  std::vector<Step> steps;
  const auto addRun = [&](int first, int count) {
    for (int i = 0; i < count; ++i) {
      steps.emplace_back(first + i);
    }
  };
  if (range.count() <= mostStepsInFull) {
    addRun(range.first.index, range.count());
    return steps;
  }
  addRun(range.first.index, sampleAtEachEnd);
  const std::int64_t middle = range.count() - 2 * sampleAtEachEnd;
  for (int i = 1; i <= sampleBetween; ++i) {
    addRun(range.first.index + sampleAtEachEnd + static_cast<int>(middle * i / (sampleBetween + 1)),
           1);
  }
  addRun(range.last.index - sampleAtEachEnd + 1, sampleAtEachEnd);
  return steps;
}

Rehearsal::Rehearsal(Talk talk, QSize screen)
    : presenter_(std::move(talk), {.layout = ShowLayout::Unseen}),
      frame_(screen, QImage::Format_RGB32) {
  presenter_.audience().resize(screen);
  presenter_.console().resize(1280, 800);
  plan_.emplace_back([this] { beginSlide(); });
  connect(&timer_, &QTimer::timeout, this, &Rehearsal::tick);
  timer_.start();
}

QString Rehearsal::verdict() const {
  return failures_ == 0 ? tr("Every slide passed.")
                        : tr("Slides that failed: %1 of %2.").arg(failures_).arg(report_.index);
}

QString Rehearsal::length() const {
  const int minutes = std::max(1, qRound(seconds_ / 60));
  return (minutes == 1 ? tr("It takes about a minute")
                       : tr("It takes about %1 minutes").arg(minutes)) +
         tr(" to play, speak the notes and ask the questions. Exercises come on top.");
}

void Rehearsal::tick() {
  const bool waiting = presenter_.show().isWaiting() || answering_.isBusy();
  timer_.setInterval(waiting ? 5 : 0);
  if (!waiting) {
    const std::function<void()> action = std::move(plan_.front());
    plan_.pop_front();
    action();
  }
}

void Rehearsal::beginSlide() {
  Show& show = presenter_.show();
  const int index = report_.index;
  if (show.place().slide != index) {
    // The slide before has been blamed for this, and the rest can still be checked.
    show.goTo({index});
    plan_.emplace_back([this] { beginSlide(); });
    return;
  }
  const TalkSlide& slide = show.talk().slides[index];
  const StepRange range = show.current()->built.range;
  const std::vector<Step> steps = stepsToRehearse(range);
  report_ = {index, titleOf(slide), range.count(), static_cast<int>(steps.size()),
             slide.expect.has_value()};
  report_.seconds = secondsToGive(slide.spec, show.current()->built);
  for (const Diagnostic& flaw : show.current()->built.flaws) {
    fault(Fault::Flaw, wordsOf(flaw));
  }
  if (const auto& refusal = show.current()->fault) {
    fault(Fault::Build, wordsOf(*refusal));
  } else if (slide.expect) {
    checkAnswer(*slide.expect);
  }
  presenter_.console().render(&frame_);

  const ShowPosition end{index, range.last};
  ShowPosition beyond = end;
  if (index + 1 < show.talk().slideCount()) {
    beyond = {index + 1, show.talk().slides[index + 1].spec.range.value_or(StepRange()).first};
  }
  planLook();
  for (const Step step : std::span(steps).subspan(1)) {
    planPress({index, step.previous()}, Qt::Key_PageDown, {index, step});
    planLook();
  }
  planPress(end, Qt::Key_PageDown, beyond);
  if (beyond != end) {
    planPress(beyond, Qt::Key_PageUp, end);
    planLook();
  }
  for (auto step = steps.rbegin() + 1; step != steps.rend(); ++step) {
    planPress({index, step->next()}, Qt::Key_PageUp, {index, *step});
    planLook();
  }
  planPress(end, Qt::Key_PageDown, beyond);
  plan_.emplace_back([this] { endSlide(); });
}

void Rehearsal::endSlide() {
  const SlideReport report = std::exchange(report_, {.index = report_.index + 1});
  failures_ += report.passed() ? 0 : 1;
  seconds_ += report.seconds;
  faultKinds_.clear();
  seen_.clear();
  emit slideChecked(report);
  if (report_.index < presenter_.show().talk().slideCount()) {
    plan_.emplace_back([this] { beginSlide(); });
  } else {
    timer_.stop();
    emit finished();
  }
}

void Rehearsal::checkAnswer(const QString& expect) {
  answering_.start(
      [expect,
       solvedInput = presenter_.show().current()->built.solvedInput](Job&) -> Result<QString> {
        return differenceOf(expect.toStdString(), solvedInput ? solvedInput->answer() : "");
      },
      [this](const Result<QString>& result) {
        const QString difference = result ? *result : wordsOf(result.error());
        if (!difference.isEmpty()) {
          fault(Fault::Answer, difference);
        }
      });
}

void Rehearsal::planPress(ShowPosition from, Qt::Key key, ShowPosition to) {
  plan_.emplace_back([this, from, key] {
    if (presenter_.show().place() != from) {
      presenter_.show().goTo(from);
    }
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
      QKeyEvent event(type, key, Qt::NoModifier);
      QCoreApplication::sendEvent(&presenter_.audience(), &event);
    }
  });
  plan_.emplace_back([this, from, key, to] {
    presenter_.show().playback().advance(std::chrono::hours(1));
    const ShowPosition shown{presenter_.show().place().slide,
                             presenter_.audience().stage().moment().step};
    if (shown != to && !presenter_.show().current()->fault) {
      fault(
          Fault::Move,
          tr("%1 at %2 led to %3").arg(QKeySequence(key).toString(), nameOf(from), nameOf(shown)));
    }
  });
}

void Rehearsal::planLook() {
  plan_.emplace_back([this] { look(); });
}

void Rehearsal::look() {
  frame_.fill(Qt::black);
  presenter_.audience().render(&frame_);
  const StageView& stage = presenter_.audience().stage();
  const ShowPosition place = presenter_.show().place();
  const QString at = report_.stepCount > 1 ? tr(" at %1").arg(nameOf(place)) : QString();
  if (stage.paintedText().entries.empty() || isOneColour(frame_)) {
    fault(Fault::Paint, tr("nothing is shown%1").arg(at));
  }
  if (const QStringList cut = stage.paintedText().cutOff(stage.size()); !cut.isEmpty()) {
    fault(Fault::CutOff,
          tr("text is cut off%1: %2").arg(at, quotedText(cut.front().toStdString())));
  }
  // Only on a text slide, where nothing moves: moving text may cross other text.
  if (dynamic_cast<const TextSlide*>(stage.slide().get()) != nullptr) {
    if (const QStringList crossed = stage.paintedText().overlaps(); !crossed.isEmpty()) {
      fault(Fault::CutOff, tr("text overlaps: %1").arg(quotedText(crossed.front().toStdString())));
    }
  }
  const std::size_t digest = qHash(stage.paintedText().texts());
  if (seen_.try_emplace(place.step, digest).first->second != digest) {
    fault(Fault::Back, tr("going back shows other text than going forward%1").arg(at));
  }
}

// One fault tends to repeat at every step, so only the first of each kind is told.
void Rehearsal::fault(Fault kind, const QString& words) {
  if (!faultKinds_.contains(kind)) {
    faultKinds_ << kind;
    report_.faults << words;
  }
}

QString Rehearsal::nameOf(ShowPosition place) {
  const Show& show = presenter_.show();
  const bool isShown = place.slide == show.place().slide && !show.isWaiting();
  const QString step =
      nameOfStep(show.talk().slides.at(place.slide).spec,
                 isShown ? show.current()->built.slide->ownStep(place.step) : place.step);
  return place.slide == report_.index ? step : tr("slide %1, %2").arg(place.slide + 1).arg(step);
}

} // namespace katascope

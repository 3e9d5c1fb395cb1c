#include "widgets/story/StoryQuestions.h"

#include "core/story/review/Prediction.h"
#include "widgets/stage/Panel.h"
#include "widgets/stage/Rects.h"
#include "widgets/stage/Words.h"
#include "widgets/story/Arrival.h"
#include "widgets/story/ChapterWords.h"
#include "widgets/story/pictures/FailureValues.h"

#include <QCoreApplication>

namespace katascope::story {
namespace {

class ChapterQuestion {
  Q_DECLARE_TR_FUNCTIONS(ChapterQuestion)

public:
  ChapterQuestion(const Chapter& chapter, Prediction prediction)
      : chapter_(chapter), prediction_(std::move(prediction)) {}

  Question at(Step step) const {
    const bool isOne = !prediction_.test.empty();
    const std::array names{isOne ? tr("it fails") : tr("they fail"),
                           isOne ? tr("it passes") : tr("they pass")};
    const Blank result{tr("Result").toStdString(),
                       {{1, tr("Pass").toStdString()}, {0, tr("Fail").toStdString()}}};
    return {.step = step,
            .pause = arrives::tests,
            .prompt = prompt().toStdString(),
            .blanks = {result},
            .truth = {prediction_.passes ? 1 : 0},
            .nameOf = [names](const Guess& guess) { return names.at(guess[0]).toStdString(); },
            .reasonFor = [why = reason().toStdString()](const Guess&) { return why; }};
  }

  void paint(Canvas& canvas, const Panel& panel) const {
    const Theme& theme = canvas.theme();
    panel.paintGround(canvas);
    panel.paintHeading(canvas, prediction_.test.empty() ? tr("Tests")
                                                        : shortNameOf(chapter_, prediction_.test));
    const double side = std::min(canvas.px(220), panel.content.height() * 0.7);
    const QRectF disc = centredAt(panel.content.center(), {side, side});
    canvas.box(disc, theme.nowTint, side / 2);
    canvas.text(disc, QStringLiteral("?"),
                {.colour = theme.nowText, .size = side * 0.6, .bold = true});
  }

private:
  QString nameOf(const std::string& test) const {
    return oneLine(shortNameOf(chapter_, test).toStdString(), 80);
  }

  QString prompt() const {
    if (prediction_.test.empty()) {
      return tr("Will the tests pass on this code?");
    }
    return (prediction_.isNew ? tr("Will the new test “%1” pass?") : tr("Will “%1” pass now?"))
        .arg(nameOf(prediction_.test));
  }

  QString reason() const {
    if (chapter_.phase == Phase::Broken) {
      return tr("The tests could not even run.");
    }
    const auto named = std::ranges::find(chapter_.tests, prediction_.test, &TestResult::name);
    if (named == chapter_.tests.end()) {
      const auto failing = std::ranges::find(chapter_.tests, false, &TestResult::passed);
      if (prediction_.passes) {
        return tr("They pass: nothing that they ask about has changed for the worse.");
      }
      return failing == chapter_.tests.end() ? tr("They fail.")
                                             : tr("“%1” fails.").arg(nameOf(failing->name));
    }
    if (!named->passed) {
      return named->message.empty()
                 ? tr("It fails: the code does not yet do what it asks.")
                 : tr("It fails: %1")
                       .arg(oneLine(
                           withoutNoise(QString::fromStdString(named->message)).toStdString(),
                           110));
    }
    if (chapter_.phase == Phase::Red) {
      return tr("It passes, but another test fails.");
    }
    if (prediction_.isOnOldCode) {
      return tr("It passes at once: the code already does what it asks.");
    }
    return prediction_.isNew ? tr("It passes: the code does what it asks.")
                             : tr("It passes: the change does what it asks.");
  }

  const Chapter& chapter_;
  Prediction prediction_;
};

} // namespace

std::optional<Question> questionOn(const Story& story, Step chapter, Step step) {
  const auto prediction = predictionAt(story, chapter);
  return prediction ? std::optional(ChapterQuestion(story.at(chapter), *prediction).at(step))
                    : std::nullopt;
}

void paintAwaitedResult(Canvas& canvas, const QRectF& frame, const Story& story, Step step) {
  if (const auto prediction = predictionAt(story, step); prediction && !frame.isEmpty()) {
    ChapterQuestion(story.at(step), *prediction).paint(canvas, Panel(frame, canvas.scale()));
  }
}

} // namespace katascope::story

#include "widgets/story/pictures/ChapterPicture.h"

#include "core/story/review/Recording.h"
#include "widgets/stage/Rects.h"
#include "widgets/stage/Words.h"
#include "widgets/story/ChapterWords.h"
#include "widgets/story/pictures/ChartPicture.h"
#include "widgets/story/pictures/MarkedGridPicture.h"
#include "widgets/story/pictures/MessagePicture.h"
#include "widgets/story/pictures/TablePicture.h"

namespace katascope::story {

ChapterPicture::ChapterPicture(const Story& story, Step step, const ChapterView::Picture& picture,
                               const ComparisonScenes& scenes)
    : chapter_(story.at(step)) {
  if (const auto* trial = std::get_if<ChapterView::Trial>(&picture)) {
    title_ = tr("Try it: %1").arg(oneLine((*trial)->comparison.input, 200));
    passed_ = (*trial)->passed();
    scene_ = pictureOf(**trial, scenes);
  } else if (std::holds_alternative<ScoreTable>(picture)) {
    figure_ = Figure{{}, ScoreTable{}};
  } else if (const auto* picked = std::get_if<ChapterView::PickedTest>(&picture)) {
    showTest(picked->index, scenes);
  } else if (std::holds_alternative<ChapterView::SmallestFailure>(picture) &&
             chapter_.counterexample) {
    showCase(chapter_.counterexample.value(), false, scenes);
  } else if (chapter_.figure) {
    figure_ = chapter_.figure;
  } else {
    showOwn(focusAt(story, step), scenes);
  }
}

void ChapterPicture::showTest(int index, const ComparisonScenes& scenes) {
  const TestResult& test = chapter_.tests.at(index);
  focus_ = index;
  title_ = shortNameOf(chapter_, test.name);
  passed_ = test.passed;
  scene_ = test.outcome
               ? pictureOf(*test.outcome, scenes)
               : std::make_shared<MessagePicture>(
                     test.message + (test.place.empty() ? "" : "\nat " + test.place), test.passed);
}

void ChapterPicture::showCase(const CheckedCase& checked, bool passed,
                              const ComparisonScenes& scenes) {
  title_ = (passed ? tr("For example: %1") : tr("Smallest failure: %1"))
               .arg(oneLine(checked.comparison.input, 200));
  passed_ = passed;
  scene_ = checked.isAnswer ? pictureOf({checked.comparison}, scenes)
                            : std::make_shared<MessagePicture>(checked.message, false);
}

// A red is about its own test, which the check's case would contradict or give away.
void ChapterPicture::showOwn(std::optional<int> focus, const ComparisonScenes& scenes) {
  const auto& wrong = chapter_.counterexample;
  passed_ = passes(chapter_.phase);
  if (needsOutput(chapter_)) {
    const QString broken =
        neverEnds(chapter_) ? tr("It never ends") : tr("The tests could not run");
    title_ = chapter_.phase == Phase::Broken ? broken : tr("The tests' output");
    scene_ = std::make_shared<MessagePicture>(chapter_.cause + '\n' + chapter_.output, passed_);
    return;
  }
  const bool fails = focus && !chapter_.tests[*focus].passed;
  // Code that answers nothing at all is not yet a solution, and its crash says little.
  if (!fails && wrong && (wrong->isAnswer || (chapter_.score && chapter_.score->right > 0))) {
    showCase(*wrong, false, scenes);
  } else if (!fails && chapter_.example) {
    showCase(*chapter_.example, true, scenes);
  } else if (focus) {
    showTest(*focus, scenes);
  } else if (chapter_.phase != Phase::Unknown) {
    title_ = tr("No test is named");
    scene_ = std::make_shared<MessagePicture>(
        (passed_ ? tr("The test command passed.") : tr("The test command failed.")).toStdString(),
        passed_);
  }
}

const AnswerTable* ChapterPicture::table() const {
  const bool wanted = figure_ && std::holds_alternative<ScoreTable>(figure_->content);
  return wanted ? tableOf(chapter_) : nullptr;
}

bool ChapterPicture::isEmpty() const {
  const auto* message = dynamic_cast<const MessagePicture*>(scene_.get());
  return message != nullptr ? message->isEmpty() : !figure_ && !scene_;
}

std::optional<double> ChapterPicture::heightIn(double width, const Scale& scale) const {
  const auto* message = dynamic_cast<const MessagePicture*>(scene_.get());
  return message != nullptr ? std::optional(message->heightIn(width, scale)) : std::nullopt;
}

QString ChapterPicture::describe() const {
  if (const AnswerTable* counts = table()) {
    QStringList mistakes{tr("Which is taken for which")};
    for (const auto place : mistakesIn(*counts)) {
      mistakes << story::describe(*counts, place);
    }
    return mistakes.join(u'\n');
  }
  if (figure_) {
    QString words = tr("A figure: %1.").arg(QString::fromStdString(figure_->title));
    const auto* chart = std::get_if<Chart>(&figure_->content);
    for (const Chart::Series& series :
         chart != nullptr ? chart->series : std::vector<Chart::Series>()) {
      words +=
          tr(" %1 ends at %2.").arg(QString::fromStdString(series.name)).arg(series.values.back());
    }
    return words;
  }
  return isEmpty() ? QString()
                   : (passed_ ? tr("%1: right.\n%2") : tr("%1: wrong.\n%2"))
                         .arg(title_, scene_->describe({}));
}

void ChapterPicture::paint(Canvas& canvas, const Panel& panel) const {
  if (!figure_ && !scene_) {
    return;
  }
  if (!figure_) {
    if (!panel.heading.isEmpty()) {
      panel.paintHeading(canvas, title_, passed_ ? tr("right") : tr("wrong"),
                         passed_ ? canvas.theme().good : canvas.theme().bad);
    }
    canvas.painter().save();
    scene_->paint(canvas, panel.content, {});
    canvas.painter().restore();
  } else if (const auto* boards = std::get_if<GridPair>(&figure_->content)) {
    panel.paintHeading(canvas, QString::fromStdString(figure_->title));
    const double gap = canvas.px(60);
    paintBoards(canvas, columnOf(panel.content, 0, 2, gap), columnOf(panel.content, 1, 2, gap),
                *boards);
    canvas.text(centredAt(panel.content.center(), {gap, gap}), QStringLiteral("→"),
                {.colour = canvas.theme().muted, .size = gap * 0.8});
  } else if (const auto* chart = std::get_if<Chart>(&figure_->content)) {
    panel.paintHeading(canvas, QString::fromStdString(figure_->title));
    paintChart(canvas, panel.content, *chart);
  } else {
    panel.paintHeading(canvas, tr("Which is taken for which"));
    if (table()) {
      TablePicture(*table(), panel.content).paint(canvas);
    }
  }
}

} // namespace katascope::story

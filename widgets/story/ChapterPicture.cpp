#include "widgets/story/ChapterPicture.h"

#include "widgets/stage/Motion.h"
#include "widgets/story/ChartPicture.h"
#include "widgets/story/MarkedGridPicture.h"
#include "widgets/story/TablePicture.h"

#include <QCoreApplication>

namespace katascope::story {

ChapterPicture::ChapterPicture(const Story& story, Step step, const Aside::Picture& picture,
                               const ComparisonScenes& scenes)
    : chapter_(story.at(step)) {
  if (const auto* trial = std::get_if<Aside::Trial>(&picture)) {
    const QString input = QString::fromStdString((*trial)->comparison.input.substr(0, 200));
    parts_ = {{QCoreApplication::translate("Story", "Try it: %1").arg(input.simplified()),
               (*trial)->passed(), pictureOf(**trial, scenes)}};
  } else if (std::holds_alternative<ScoreTable>(picture)) {
    figure_ = Figure{{}, ScoreTable{}};
  } else if (const auto* picked = std::get_if<Aside::PickedTest>(&picture)) {
    focus_ = picked->index;
    parts_ = {partOf(chapter_.tests.at(picked->index), scenes)};
  } else if (std::holds_alternative<Aside::SmallestFailure>(picture) && chapter_.counterexample) {
    parts_ = {partOf(*chapter_.counterexample, scenes)};
  } else if (chapter_.figure) {
    figure_ = chapter_.figure;
  } else {
    chooseOwn(story, step, scenes);
  }
}

ChapterPicture::Part ChapterPicture::partOf(const TestResult& test,
                                            const ComparisonScenes& scenes) {
  return {QString::fromStdString(test.name), test.passed,
          test.outcome ? pictureOf(*test.outcome, scenes)
                       : std::make_shared<MessagePicture>(test.message, test.passed)};
}

ChapterPicture::Part ChapterPicture::partOf(const Counterexample& wrong,
                                            const ComparisonScenes& scenes) {
  const QString input = QString::fromStdString(wrong.comparison.input.substr(0, 200));
  return {QCoreApplication::translate("Story", "Smallest failure: %1").arg(input.simplified()),
          false,
          wrong.isAnswer ? pictureOf({wrong.comparison}, scenes)
                         : std::make_shared<MessagePicture>(wrong.message, false)};
}

void ChapterPicture::chooseOwn(const Story& story, Step step, const ComparisonScenes& scenes) {
  const auto& wrong = chapter_.counterexample;
  // Code that answers nothing at all is not yet a solution, and its crash says little.
  const bool showsWrong =
      wrong && (wrong->isAnswer || (chapter_.score && chapter_.score->right > 0));
  if (!chapter_.output.empty()) {
    parts_ = {{chapter_.phase == Phase::Broken
                   ? QCoreApplication::translate("Story", "The tests could not run")
                   : QCoreApplication::translate("Story", "The tests' output"),
               passes(chapter_.phase), std::make_shared<MessagePicture>(chapter_.output, false)}};
  } else if (const auto own = focusAt(story, step)) {
    if (const TestResult& test = chapter_.tests[*own]; !test.passed || !showsWrong) {
      focus_ = own;
      parts_ = {partOf(test, scenes)};
    }
  } else if (chapter_.phase != Phase::Unknown && !showsWrong) {
    parts_ = {{QCoreApplication::translate("Story", "No test is named"), passes(chapter_.phase),
               std::make_shared<MessagePicture>("", passes(chapter_.phase))}};
  }
  if (showsWrong) {
    parts_.push_back(partOf(*wrong, scenes));
  }
}

void ChapterPicture::Part::paint(Canvas& canvas, const Panel& panel) const {
  panel.paintHeading(canvas, title,
                     passed ? QCoreApplication::translate("Story", "right")
                            : QCoreApplication::translate("Story", "wrong"),
                     passed ? canvas.theme().good : canvas.theme().bad);
  canvas.painter().save();
  scene->paint(canvas, panel.content, {});
  canvas.painter().restore();
}

void ChapterPicture::paintParts(Canvas& canvas, const Panel& panel) const {
  const auto* message = dynamic_cast<const MessagePicture*>(parts_.front().scene.get());
  QRectF rest = panel.frame;
  if (parts_.size() > 1 && message != nullptr) {
    const double height = message->heightIn(panel.content.width(), canvas.scale()) +
                          (panel.frame.height() - panel.content.height());
    if (rest.height() - height >= canvas.px(330)) {
      parts_.front().paint(canvas, Panel(takeTop(rest, height), canvas.scale()));
      canvas.polyline({rest.topLeft(), rest.topRight()}, canvas.theme().stage, canvas.px(4));
      parts_.back().paint(canvas, Panel(rest, canvas.scale()));
      return;
    }
  }
  parts_.front().paint(canvas, panel);
}

const AnswerTable* ChapterPicture::table() const {
  const bool wanted = figure_ && std::holds_alternative<ScoreTable>(figure_->content);
  return wanted ? tableOf(chapter_) : nullptr;
}

void ChapterPicture::paint(Canvas& canvas, const Panel& panel) const {
  if (!figure_ && parts_.empty()) {
    return;
  }
  if (!figure_) {
    paintParts(canvas, panel);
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
    panel.paintHeading(canvas, QCoreApplication::translate("Story", "Which is taken for which"));
    if (table()) {
      TablePicture(*table(), panel.content).paint(canvas);
    }
  }
}

} // namespace katascope::story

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
  const auto* picked = std::get_if<Aside::PickedTest>(&picture);
  if (const auto* trial = std::get_if<Aside::Trial>(&picture)) {
    const QString input = QString::fromStdString((*trial)->comparison.input.substr(0, 200));
    title_ = QCoreApplication::translate("Story", "Try it: %1").arg(input.simplified());
    passed_ = (*trial)->passed();
    scene_ = pictureOf(**trial, scenes);
  } else if (std::holds_alternative<ScoreTable>(picture)) {
    figure_ = Figure{{}, ScoreTable{}};
  } else if (chapter_.figure && !picked) {
    figure_ = chapter_.figure;
  } else if (const auto own = focusAt(story, step)) {
    focus_ = picked ? picked->index : *own;
    const TestResult& test = chapter_.tests.at(*focus_);
    title_ = QString::fromStdString(test.name);
    passed_ = test.passed;
    scene_ = test.outcome ? pictureOf(*test.outcome, scenes)
                          : pictureOfMessage(test.message, test.passed);
  }
}

const AnswerTable* ChapterPicture::table() const {
  const bool wanted = figure_ && std::holds_alternative<ScoreTable>(figure_->content);
  return wanted ? tableOf(chapter_) : nullptr;
}

void ChapterPicture::paint(Canvas& canvas, const Panel& panel) const {
  if (!figure_ && !scene_) {
    return;
  }
  if (!figure_) {
    panel.paintHeading(canvas, title_,
                       passed_ ? QCoreApplication::translate("Story", "right")
                               : QCoreApplication::translate("Story", "wrong"),
                       passed_ ? canvas.theme().good : canvas.theme().bad);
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
    panel.paintHeading(canvas, QCoreApplication::translate("Story", "Which is taken for which"));
    if (table()) {
      TablePicture(*table(), panel.content).paint(canvas);
    }
  }
}

} // namespace katascope::story

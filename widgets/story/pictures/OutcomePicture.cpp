#include "widgets/story/pictures/OutcomePicture.h"

#include "widgets/stage/Rects.h"
#include "widgets/stage/Words.h"
#include "widgets/story/pictures/MarkedGridPicture.h"
#include "widgets/story/pictures/MessagePicture.h"

#include <QCoreApplication>

namespace katascope::story {
namespace {

class BoardsOutcome final : public Scene {
public:
  BoardsOutcome(const Outcome& outcome, GridPair boards)
      : expected_(wordsOf(outcome.comparison.expected)),
        actual_(wordsOf(outcome.comparison.actual)), passed_(outcome.passed()),
        boards_(std::move(boards)) {}

  QString describe(Moment /*moment*/) const override {
    return answersTold(expected_.toStdString(), actual_.toStdString());
  }

  void paint(Canvas& canvas, const QRectF& area, Moment /*moment*/) const override {
    const Theme& theme = canvas.theme();
    const double line = canvas.font(34) * 1.35;
    const auto paintSide = [&](int side, const QString& title, const QString& answer,
                               const QColor& colour) {
      const QRectF column = columnOf(area, side, 2, canvas.px(30));
      canvas.text({column.topLeft(), QSizeF(column.width(), line)}, title,
                  {.colour = theme.muted, .size = canvas.font(28)});
      canvas.text(column.adjusted(0, column.height() - line, 0, 0), answer,
                  {.colour = colour,
                   .size = canvas.font(34),
                   .face = Face::Mono,
                   .bold = true,
                   .overflow = Overflow::Elide});
      return column.adjusted(0, line, 0, -line);
    };
    const QRectF left =
        paintSide(0, QCoreApplication::translate("Story", "Expected"), expected_, theme.text);
    const QRectF right = paintSide(1, QCoreApplication::translate("Story", "Actual"), actual_,
                                   passed_ ? theme.good : theme.bad);
    paintBoards(canvas, left, right, boards_);
  }

private:
  static QString wordsOf(const std::string& answer) {
    constexpr std::size_t longest = 23;
    if (answer.empty()) {
      return QCoreApplication::translate("Story", "(nothing)");
    }
    return shortened(QString::fromStdString(answer.substr(0, 4 * longest + 1)), longest);
  }

  QString expected_;
  QString actual_;
  bool passed_;
  GridPair boards_;
};

} // namespace

std::shared_ptr<const Scene> pictureOf(const Outcome& outcome, const ComparisonScenes& scenes) {
  const bool own = scenes && std::holds_alternative<KataPicture>(outcome.picture);
  if (auto picture = own ? scenes(outcome.comparison) : nullptr) {
    return picture;
  }
  if (const auto* boards = std::get_if<GridPair>(&outcome.picture)) {
    return std::make_shared<BoardsOutcome>(outcome, *boards);
  }
  return std::make_shared<MessagePicture>(outcome.comparison);
}

} // namespace katascope::story

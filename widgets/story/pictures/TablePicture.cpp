#include "widgets/story/pictures/TablePicture.h"

#include "widgets/stage/Rects.h"
#include "widgets/stage/Words.h"
#include "widgets/story/PhaseMark.h"

#include <QCoreApplication>

namespace katascope::story {
namespace {

/// Five characters at most.
QString briefCount(int count) {
  if (count >= 999'500) {
    return QString::number(count / 1e6, 'f', 1) + u'M';
  }
  return count >= 10'000 ? QString::number(qRound(count / 1e3)) + u'k' : numberText(count);
}

/// "three of a kind" as "TK".
QString initialsOf(const QString& name) {
  QString initials;
  for (const QString& word : name.split(u' ')) {
    if (word.size() > 2) {
      initials += word.front().toUpper();
    }
  }
  return initials;
}

} // namespace

TablePicture::TablePicture(const AnswerTable& table, const QRectF& area)
    : table_(table), area_(area) {
  for (const Index mistake : mistakesIn(table)) {
    rights_.insert(mistake.right);
    givens_.insert(mistake.given);
  }
  const auto rows = static_cast<double>(rights_.size());
  const double heading = area.height() * 0.17;
  const double height = std::min(area.height() - heading, rows * area.height() / 4);
  area_ = rights_.empty() ? area : centredAt(area.center(), {area.width(), heading + height});
  cells_ = area_.adjusted(area.width() * 0.36, heading, 0, 0);
}

QRectF TablePicture::rectOf(Index place) const {
  const auto indexIn = [](const std::set<int>& shown, int answer) {
    return static_cast<int>(std::distance(shown.begin(), shown.find(answer)));
  };
  const double height = cells_.height() / static_cast<double>(rights_.size());
  const QRectF column =
      columnOf(cells_, indexIn(givens_, place.given), static_cast<int>(givens_.size()), 0);
  return {column.left(), column.top() + indexIn(rights_, place.right) * height, column.width(),
          height};
}

std::optional<TablePicture::Index> TablePicture::placeAt(QPointF point) const {
  for (const int right : rights_) {
    for (const int given : givens_) {
      if (rectOf({right, given}).contains(point) && table_.at({right, given}).count > 0) {
        return Index{right, given};
      }
    }
  }
  return std::nullopt;
}

void TablePicture::paintHeadings(Canvas& canvas) const {
  TextStyle style{
      .colour = canvas.theme().text, .size = canvas.scale().smallestFont(), .align = atRight};
  const double width = cells_.left() - area_.left() - canvas.px(12);
  const double height = cells_.top() - area_.top();
  for (const int right : rights_) {
    const QRectF cell = rectOf({right, *givens_.begin()});
    canvas.text({area_.left(), cell.top(), width, cell.height()},
                QString::fromStdString(table_.answers[right]), style);
  }
  style.colour = canvas.theme().muted;
  canvas.text({area_.left(), area_.top(), width, height},
              QCoreApplication::translate("Story", "is ↓  called →"), style);
  for (const int given : givens_) {
    const QString name = QString::fromStdString(table_.answers[given]);
    const QRectF cell = rectOf({*rights_.begin(), given});
    const bool roomy = cell.width() > style.size * 4.2 && height > style.size * 2.45;
    canvas.text({cell.left(), area_.top(), cell.width(), height}, roomy ? name : initialsOf(name),
                {.colour = canvas.theme().text, .size = style.size, .overflow = Overflow::Wrap});
  }
}

void TablePicture::paint(Canvas& canvas) const {
  const Theme& theme = canvas.theme();
  if (rights_.empty()) {
    const double side = std::min(canvas.px(150), area_.height() / 3);
    paintVerdict(canvas, centredAt(area_.center() - QPointF(0, side / 2), {side, side}), true);
    canvas.text(area_.adjusted(0, side, 0, 0),
                QCoreApplication::translate("Story", "None is taken for another"),
                {.colour = theme.text, .size = canvas.font(34)});
    return;
  }
  paintHeadings(canvas);
  for (const int right : rights_) {
    for (const int given : givens_) {
      const int count = table_.at({right, given}).count;
      const QRectF cell = inset(rectOf({right, given}), canvas.px(2));
      const bool wrong = count > 0 && right != given;
      canvas.box(cell, wrong ? theme.bad : mix(theme.panel, theme.raised, 0.5), canvas.px(8));
      canvas.text(
          cell, count > 0 ? briefCount(count) : QString(),
          {.colour = wrong ? theme.stage : theme.good,
           .size = std::clamp(cell.height() * 0.45, canvas.scale().smallestFont(), canvas.font(48)),
           .bold = wrong});
    }
  }
}

QString describe(const AnswerTable& table, TablePicture::Index place) {
  const QString right = QString::fromStdString(table.answers[place.right]);
  const QString count = numberText(table.at(place).count);
  return place.right == place.given
             ? QCoreApplication::translate("Story", "%1, rightly: %2").arg(right, count)
             : QCoreApplication::translate("Story", "%1 taken for %2: %3")
                   .arg(right, QString::fromStdString(table.answers[place.given]), count);
}

} // namespace katascope::story

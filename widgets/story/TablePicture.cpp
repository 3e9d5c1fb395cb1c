#include "widgets/story/TablePicture.h"

#include "widgets/stage/Motion.h"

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
    : table_(table), size_(static_cast<int>(table.answers.size())), area_(area),
      cells_(area.adjusted(area.width() * 0.22, area.height() * 0.14, 0, 0)) {}

QRectF TablePicture::rectOf(Index place) const {
  const QSizeF cell = cells_.size() / size_;
  return {cells_.topLeft() + QPointF(place.given * cell.width(), place.right * cell.height()),
          cell};
}

std::optional<TablePicture::Index> TablePicture::placeAt(QPointF point) const {
  for (int index = 0; index < size_ * size_; ++index) {
    const Index place{index / size_, index % size_};
    if (rectOf(place).contains(point) && table_.at(place).count > 0) {
      return place;
    }
  }
  return std::nullopt;
}

void TablePicture::paintHeadings(Canvas& canvas) const {
  const QColor& muted = canvas.theme().muted;
  const TextStyle side{.colour = muted, .size = canvas.font(20), .align = atRight};
  const TextStyle top{.colour = muted, .size = canvas.font(18), .overflow = Overflow::Wrap};
  const double width = cells_.left() - area_.left() - canvas.px(10);
  const double height = cells_.top() - area_.top();
  const bool roomy = rectOf({}).width() > top.size * 4 && height > top.size * 2.45;
  for (int index = 0; index < size_; ++index) {
    const QString name = QString::fromStdString(table_.answers[index]);
    const QRectF cell = rectOf({index, index});
    canvas.text({area_.left(), cell.top(), width, cell.height()}, name, side);
    canvas.text({cell.left() + canvas.px(3), area_.top(), cell.width() - canvas.px(6), height},
                roomy ? name : initialsOf(name), top);
  }
  TextStyle corner = side;
  corner.bold = true;
  canvas.text({area_.left(), area_.top(), width, height},
              QCoreApplication::translate("Story", "is ↓  called →"), corner);
}

void TablePicture::paint(Canvas& canvas) const {
  const Theme& theme = canvas.theme();
  paintHeadings(canvas);
  for (int index = 0; index < size_ * size_; ++index) {
    const Index place{index / size_, index % size_};
    const int count = table_.at(place).count;
    const QRectF cell = inset(rectOf(place), canvas.px(1.5));
    const bool right = place.right == place.given;
    const QColor empty = right ? theme.raised : mix(theme.panel, theme.raised, 0.35);
    canvas.box(cell, count > 0 && !right ? theme.bad : empty, canvas.px(5));
    if (count > 0) {
      canvas.text(
          inset(cell, 1), briefCount(count),
          {.colour = right ? theme.good : theme.stage, .size = canvas.font(21), .bold = !right});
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

#include "widgets/diamond/DiamondComparison.h"

#include "core/diamond/Description.h"
#include "core/kata/Comparison.h"
#include "core/kata/Text.h"
#include "widgets/stage/Rects.h"

namespace katascope {
namespace {

/// A little more than the diamond of Z.
constexpr qsizetype mostDrawn = 60;

QStringList drawnRows(std::string_view answer, bool& cut) {
  constexpr std::size_t mostRead = 1 << 16;
  const std::vector<std::string_view> lines = splitLines(answer.substr(0, mostRead));
  QStringList rows;
  for (const std::string_view line : lines) {
    const QString row = QString::fromUtf8(line);
    cut = cut || row.size() > mostDrawn || rows.size() == mostDrawn;
    if (rows.size() < mostDrawn) {
      rows << row.left(mostDrawn);
    }
  }
  return rows;
}

std::optional<QChar> cellOf(const QStringList& rows, int row, int column) {
  return row < rows.size() && column < rows[row].size() ? std::optional(rows[row][column])
                                                        : std::nullopt;
}

} // namespace

DiamondComparison::DiamondComparison(const Comparison& comparison)
    : hasAnswer_(comparison.actual != noAnswer) {
  expected_ = drawnRows(comparison.expected, cut_);
  actual_ = drawnRows(hasAnswer_ ? std::string_view(comparison.actual) : "", cut_);
  rows_ = static_cast<int>(std::max({qsizetype{1}, expected_.size(), actual_.size()}));
  for (const QString& row : expected_ + actual_) {
    columns_ = std::max(columns_, static_cast<int>(row.size()));
  }
}

void DiamondComparison::paint(Canvas& canvas, const QRectF& area, Moment /*moment*/) const {
  const Theme& theme = canvas.theme();
  const double heading = canvas.font(28) * 1.6;
  const double half = (area.width() - canvas.px(32)) / 2;
  const QRectF left(area.left(), area.top() + heading, half, area.height() - 2 * heading);
  const QRectF right = left.translated(area.width() - half, 0);
  const TileGrid expected(left, rows_, columns_, canvas.scale());
  const TileGrid actual(right, rows_, columns_, canvas.scale());
  paintRows(canvas, expected, expected_);
  paintRows(canvas, actual, actual_);
  const int wrong = paintDifferences(canvas, actual);

  QString verdict = wrong == 1 ? tr("1 cell differs") : tr("%1 cells differ").arg(wrong);
  if (wrong == 0) {
    verdict = tr("They are the same");
  } else if (actual_.isEmpty()) {
    verdict = hasAnswer_ ? tr("The answer is empty") : tr("It gives no answer");
  } else if (cut_) {
    verdict = tr("The answer is too large to show whole");
  }
  const double top = expected.bounds().top() - heading;
  TextStyle style{.colour = theme.muted, .size = canvas.font(28), .bold = true};
  canvas.text({left.left(), top, half, heading}, tr("Expected"), style);
  style.colour = wrong == 0 ? theme.good : theme.bad;
  canvas.text({right.left(), top, half, heading}, tr("Actual"), style);
  canvas.text({area.left(), expected.bounds().bottom(), area.width(), heading}, verdict,
              {.colour = theme.muted, .size = style.size});
}

void DiamondComparison::paintRows(Canvas& canvas, const TileGrid& grid,
                                  const QStringList& rows) const {
  const Theme& theme = canvas.theme();
  for (int row = 0; row < rows.size(); ++row) {
    grid.paintSpaces(canvas, row, rows[row]);
    for (int column = 0; column < rows[row].size(); ++column) {
      const QChar symbol = rows[row][column];
      const bool right = cellOf(expected_, row, column) == symbol;
      if (symbol != u' ') {
        grid.paintLetter(canvas, row, column, symbol.isPrint() ? symbol : QChar(u'?'),
                         {.fill = right ? theme.done : theme.bad,
                          .onFill = right ? theme.onDone : theme.stage,
                          .alone = right ? theme.doneText : theme.bad});
      }
    }
  }
}

// A wrong cell is ringed, and a missing one is crossed.
int DiamondComparison::paintDifferences(Canvas& canvas, const TileGrid& grid) const {
  int wrong = 0;
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0; column < columns_; ++column) {
      const auto given = cellOf(actual_, row, column);
      if (given == cellOf(expected_, row, column)) {
        continue;
      }
      ++wrong;
      const QRectF tile = grid.tile(row, column);
      if (given) {
        canvas.outline(tile, canvas.theme().bad, columns_ > 17 ? 0 : grid.pitch() * 0.14,
                       std::max(1.0, grid.pitch() * 0.05));
      } else {
        canvas.cross(inset(tile, grid.pitch() * 0.24), canvas.theme().bad);
      }
    }
  }
  return wrong;
}

QString DiamondComparison::describe(Moment /*moment*/) const {
  const auto told = [](const QStringList& rows) {
    diamond::Rows plain;
    std::ranges::transform(rows, std::back_inserter(plain), &QString::toStdString);
    return QString::fromStdString(diamond::wordsOf(plain));
  };
  return expected_ == actual_ ? tr("Both diamonds are the same. %1").arg(told(expected_))
                              : tr("Expected: %1 Actual: %2").arg(told(expected_), told(actual_));
}

} // namespace katascope

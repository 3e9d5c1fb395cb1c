#include "widgets/diamond/DiamondTraceScene.h"

#include "core/diamond/Description.h"
#include "widgets/stage/Rects.h"
#include "widgets/stage/Words.h"

namespace katascope {
namespace {

constexpr int mostTraced = 60;

QString withoutTrailing(QString row) {
  while (row.endsWith(u' ')) {
    row.chop(1);
  }
  return row;
}

/// The spaces before a row's first letter, and between that and the next.
struct RowGaps {
  int outer = 0;
  int inner = 0;
  QString letters;

  explicit RowGaps(const QString& whole) : letters(QString(whole).remove(u' ')) {
    const QString row = withoutTrailing(whole);
    while (outer < row.size() && row[outer] == u' ') {
      ++outer;
    }
    while (outer + 1 + inner < row.size() && row[outer + 1 + inner] == u' ') {
      ++inner;
    }
  }
};

double gapsHeight(const Scale& scale) {
  return scale.font(28) * 1.7;
}

} // namespace

DiamondTraceScene::DiamondTraceScene(trace::SharedTrace trace)
    : trace_(std::move(trace)),
      right_(QString::fromStdString(trace_->answer.expected).split(u'\n').mid(0, mostTraced)),
      rows_(right_.size()) {
  for (const QString& row : std::as_const(right_)) {
    columns_ = std::clamp(static_cast<int>(row.size()), columns_, mostTraced);
  }
  for (Step step; step < trace_->closing(); step = step.next()) {
    for (const trace::Piece& piece : trace_->at(step).pieces) {
      if (piece.place < mostTraced) {
        const QString text = QString::fromStdString(piece.text).left(mostTraced);
        rows_.resize(std::max<std::size_t>(rows_.size(), piece.place + 1));
        rows_[piece.place].push_back({step, text});
        columns_ = std::max(columns_, static_cast<int>(withoutTrailing(text).size()));
      }
    }
  }
}

const DiamondTraceScene::Version* DiamondTraceScene::versionOf(int row, Step step) const {
  const auto after = std::ranges::upper_bound(rows_[row], step, {}, &Version::step);
  return after == rows_[row].begin() || std::prev(after)->text.isEmpty() ? nullptr
                                                                         : &*std::prev(after);
}

bool DiamondTraceScene::isWrong(int row, const Version* version) const {
  return version != nullptr && version == &rows_[row].back() &&
         trace_->verdict == check::Verdict::Wrong &&
         withoutTrailing(version->text) != withoutTrailing(right_.value(row));
}

std::optional<int> DiamondTraceScene::wrongRowAt(Step step) const {
  for (int row = 0; row < std::ssize(rows_); ++row) {
    const Version* version = versionOf(row, step);
    if (version != nullptr && isWrong(row, version) &&
        (version->step == step || step == trace_->closing())) {
      return row;
    }
  }
  return std::nullopt;
}

QString DiamondTraceScene::describe(Step step) const {
  diamond::Rows made;
  for (int row = 0; row < std::ssize(rows_); ++row) {
    if (const Version* version = versionOf(row, step)) {
      made.resize(row);
      made.push_back(version->text.toStdString());
    }
  }
  return tr("Your diamond so far. %1").arg(QString::fromStdString(diamond::wordsOf(made)));
}

QString DiamondTraceScene::deedAt(Step step) const {
  QStringList made;
  bool isNew = true;
  for (const trace::Piece& piece : trace_->at(step).pieces) {
    if (piece.place < mostTraced && !piece.text.empty()) {
      made << QString::number(piece.place + 1);
      isNew = isNew && rows_[piece.place].front().step == step;
    }
  }
  if (made.size() > 2) {
    return tr("makes %1 rows").arg(made.size());
  }
  const QString rows =
      made.size() == 1 ? tr("row %1").arg(made.front()) : tr("rows %1").arg(made.join(tr(" and ")));
  return made.isEmpty() ? QString() : (isNew ? tr("makes %1") : tr("changes %1")).arg(rows);
}

QString DiamondTraceScene::faultAt(Step step) const {
  const std::optional<int> row = wrongRowAt(step);
  if (!row) {
    return {};
  }
  if (*row >= right_.size()) {
    return tr("The diamond ends with row %1.").arg(right_.size());
  }
  const RowGaps right(right_[*row]);
  const RowGaps given(rows_[*row].back().text);
  if (given.letters != right.letters) {
    return tr("Row %1 should hold %2, not %3.")
        .arg(*row + 1)
        .arg(right.letters, briefly(given.letters.toStdString(), 10));
  }
  const bool isOuter = given.outer != right.outer;
  return (isOuter ? tr("Row %1 needs an outer gap of %2, not %3.")
                  : tr("Row %1 needs an inner gap of %2, not %3."))
      .arg(*row + 1)
      .arg(isOuter ? right.outer : right.inner)
      .arg(isOuter ? given.outer : given.inner);
}

TileGrid DiamondTraceScene::tilesIn(const PictureArea& area, const Scale& scale) const {
  const double band = trace_->verdict == check::Verdict::Wrong ? gapsHeight(scale) : 0;
  return {area.main.adjusted(0, 0, 0, -band), static_cast<int>(rows_.size()), columns_, scale};
}

std::optional<Step> DiamondTraceScene::stepAt(QPointF point, const PictureArea& area,
                                              const Scale& scale, Step /*shown*/) const {
  const TileGrid tiles = tilesIn(area, scale);
  for (int row = 0; row < std::ssize(rows_); ++row) {
    if (tiles.row(row).contains(point) && !rows_[row].empty()) {
      return rows_[row].back().step;
    }
  }
  return std::nullopt;
}

void DiamondTraceScene::paint(Canvas& canvas, const PictureArea& area, Moment moment) const {
  const TileGrid tiles = tilesIn(area, canvas.scale());
  for (int row = 0; row < std::ssize(rows_); ++row) {
    const Version* version = versionOf(row, moment.step);
    if (row < right_.size()) {
      tiles.paintGhost(canvas, row, right_[row],
                       version ? std::min(columns_, static_cast<int>(version->text.size())) : 0);
    }
    if (version != nullptr) {
      paintRow(canvas, tiles, row, *version, moment);
    }
  }
  if (const auto row = wrongRowAt(moment.step); row && *row < right_.size()) {
    paintGaps(
        canvas, tiles, *row,
        {area.main.left(), tiles.bounds().bottom(), area.main.width(), gapsHeight(canvas.scale())});
  }
}

void DiamondTraceScene::paintRow(Canvas& canvas, const TileGrid& tiles, int row,
                                 const Version& version, Moment moment) const {
  const Theme& theme = canvas.theme();
  const QString text = version.text.left(columns_);
  const QString right = right_.value(row).leftJustified(columns_);
  const bool isNow = version.step == moment.step;
  const bool isJudged = isWrong(row, &version);
  tiles.paintSpaces(canvas, row, text);
  for (int column = 0; column < text.size(); ++column) {
    TileGrid::LetterLook look{isNow ? theme.now : theme.done, isNow ? theme.onNow : theme.onDone,
                              isNow ? theme.nowText : theme.doneText};
    const bool differs = isJudged && text[column] != right[column];
    look = differs ? TileGrid::LetterLook{theme.bad, theme.stage, theme.bad} : look;
    look.grown = isNow ? std::max(0.05, during(moment.fraction, 0.1, 0.7)) : 1;
    if (text[column] != u' ') {
      tiles.paintLetter(canvas, row, column, text[column].isPrint() ? text[column] : QChar(u'?'),
                        look);
    } else if (differs) {
      canvas.cross(inset(tiles.tile(row, column), tiles.pitch() * 0.24), theme.bad);
    }
  }
}

void DiamondTraceScene::paintGaps(Canvas& canvas, const TileGrid& tiles, int row,
                                  const QRectF& band) const {
  const Theme& theme = canvas.theme();
  const RowGaps right(right_[row]);
  const RowGaps given(rows_[row].back().text);
  const auto measure = [&](const QString& name, int start, int has, int needs, int half) {
    const QColor colour = has == needs ? theme.good : theme.bad;
    if (has > 0) {
      canvas.outline(inset(tiles.run(row, start, has), 1), colour, tiles.pitch() * 0.14,
                     std::max(1.5, canvas.px(4)));
    }
    canvas.text(columnOf(band, half, 2, 0),
                has == needs ? tr("%1 %2").arg(name).arg(has)
                             : tr("%1 %2, not %3").arg(name).arg(has).arg(needs),
                {.colour = colour, .size = canvas.font(28)});
  };
  measure(tr("outer gap"), 0, given.outer, right.outer, 0);
  measure(tr("inner gap"), given.outer + 1, given.inner, right.inner, 1);
}

} // namespace katascope

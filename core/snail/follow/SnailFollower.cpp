#include "core/snail/follow/SnailFollower.h"

#include "core/snail/Answer.h"
#include "core/snail/check/SnailChecker.h"
#include "core/snail/follow/Cursor.h"
#include "core/snail/follow/Growth.h"

namespace katascope::snail {
namespace {

using trace::Log;
using trace::Position;
constexpr int mostCellsAsTheyStand = 400;

Grid gridFrom(const std::string& input) {
  return readGrid(input, Shape::Any).value().grid;
}

/// Nothing for a value that several cells hold.
using CellsByValue = std::map<std::string, std::optional<Position>>;

CellsByValue cellsByValue(const Grid& grid) {
  CellsByValue cells;
  grid.block().forEachCell([&](Cell cell) {
    const auto [known, isNew] = cells.try_emplace(grid.at(cell), Position{cell.row, cell.column});
    known->second = isNew ? known->second : std::nullopt;
  });
  return cells;
}

std::optional<std::string> twinOf(const std::string& input) {
  const Grid grid = gridFrom(input);
  const CellsByValue cells = cellsByValue(grid);
  // A zero cannot be told from the part of an array that is not filled yet.
  if (std::ssize(cells) == grid.cellCount() && !cells.contains("0")) {
    return std::nullopt;
  }
  Rows rows = grid.rows();
  grid.block().forEachCell([&](Cell cell) {
    rows[cell.row][cell.column] = std::to_string(1001 + grid.size().indexOf(cell));
  });
  return jsonOf(Grid::of(rows));
}

std::vector<trace::Piece> piecesOf(const Values& answer, const Grid& followed, const Grid& own) {
  const CellsByValue cells = cellsByValue(followed);
  std::vector<trace::Piece> pieces;
  for (const std::string& value : answer) {
    const auto found = cells.find(value);
    const std::optional<Position> cell = found == cells.end() ? std::nullopt : found->second;
    pieces.push_back({static_cast<int>(pieces.size()),
                      cell ? own.at({cell->front(), cell->back()}) : value, cell});
  }
  return pieces;
}

bool behavesAlike(const trace::Trace& trace, const Log& log, const trace::Observed& twin) {
  const auto placeOf = [](const trace::LoggedStep& step) { return std::tie(step.file, step.line); };
  const std::size_t common = std::min(log.steps.size(), twin.log.steps.size());
  const Comparison& answer = twin.finding.comparison;
  return twin.finding.isFault() != trace.hasAnswer() &&
         (log.steps.size() == twin.log.steps.size() || (log.isCut && twin.log.isCut)) &&
         std::ranges::equal(std::span(log.steps).first(common),
                            std::span(twin.log.steps).first(common), {}, placeOf, placeOf) &&
         (!trace.hasAnswer() ||
          std::ranges::equal(piecesOf(valuesIn(answer.actual), gridFrom(answer.input),
                                      gridFrom(trace.answer.input)),
                             valuesIn(trace.answer.actual), {}, &trace::Piece::text));
}

void followSnail(trace::Trace& trace, const Log& log, const trace::Observed* twin) {
  const bool usesTwin = twin != nullptr && behavesAlike(trace, log, *twin);
  const Comparison& answer = usesTwin ? twin->finding.comparison : trace.answer;
  const Grid own = gridFrom(trace.answer.input);
  const Grid followed = gridFrom(answer.input);
  const Values right = valuesIn(trace.answer.expected);
  const Growth growth =
      growthIn(historiesIn(usesTwin ? twin->log : log), followed.rows(),
               trace.hasAnswer() ? std::optional(valuesIn(answer.actual)) : std::nullopt);
  for (const trace::Piece& piece : piecesOf(growth.answer, followed, own)) {
    std::optional<Step> step = trace.answered;
    if (piece.place < std::ssize(growth.steps)) {
      step = growth.steps[piece.place];
    } else if (step && !growth.steps.empty()) {
      step = std::max(*step, growth.steps.back());
    }
    if (!step || *step >= trace.closing()) {
      break;
    }
    trace.steps[step->index].pieces.push_back(piece);
    if (piece.place >= std::ssize(right) || right[piece.place] != piece.text) {
      blame(trace, *step, piece);
    }
  }
  if (twin != nullptr && !usesTwin && std::ssize(cellsByValue(own)) < own.cellCount()) {
    trace.note +=
        " Cells with equal values cannot be told apart in this run, so they are not marked.";
  } else if (growth.steps.empty() && growth.answer.size() > 1 && trace.at({}).line != 0 &&
             trace.answered) {
    trace.note += ' ' + trace::playedAtTheEnd;
  }
  if (own.cellCount() <= mostCellsAsTheyStand) {
    for (Standing& standing : standingsIn(historiesIn(log), own.rows())) {
      trace.steps[standing.step.index].grid = std::move(standing.rows);
    }
  }
  addCursor(trace, log, own.size());
}

} // namespace

trace::Follower snailFollower() {
  return {followSnail, twinOf};
}

} // namespace katascope::snail

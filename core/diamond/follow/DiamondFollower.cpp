#include "core/diamond/follow/DiamondFollower.h"

#include "core/diamond/check/DiamondChecker.h"
#include "core/kata/Text.h"

#include <algorithm>

namespace katascope::diamond {
namespace {

using trace::Value;

/// A little more than the diamond of Z has.
constexpr std::size_t mostRows = 60;
constexpr std::size_t longestRow = 200;

struct Draft {
  Step step;
  Rows rows;
};
using Drafts = std::vector<Draft>;

std::string withoutEnd(std::string_view row) {
  return std::string(row.substr(0, row.find_last_not_of(" \t\n") + 1));
}

bool isSameRow(const std::string& one, const std::string& other) {
  return withoutEnd(one) == withoutEnd(other);
}

/// A row is a text, or a list of its parts.
std::optional<std::string> textOfRows(const Value& value) {
  if (!value.isList()) {
    return value.kind == Value::Kind::Text ? std::optional(value.text) : std::nullopt;
  }
  std::string text;
  for (const Value& item : value.items) {
    std::string row = item.kind == Value::Kind::Text ? item.text : "";
    for (const Value& part : item.items) {
      row += part.kind == Value::Kind::Text ? part.text : " ";
    }
    text += row.ends_with('\n') ? row : row + '\n';
  }
  return text;
}

Drafts draftsIn(const trace::History& history) {
  Drafts drafts;
  std::string text;
  for (const auto& [step, value] : history.states) {
    const auto more = textOfRows(*value);
    // Each row that a function returns is a line, and what is printed brings its own line ends.
    const bool needsEnd =
        history.kind == trace::History::Kind::Returned && !text.empty() && !text.ends_with('\n');
    if (!history.isStream()) {
      text.clear();
    } else if (needsEnd) {
      text += '\n';
    }
    text += more.value_or("");
    const std::vector<std::string_view> lines = splitLines(text);
    if (text.size() > mostRows * longestRow || lines.size() > 2 * mostRows) {
      break;
    }
    if (const Rows rows(lines.begin(), lines.end());
        more && (drafts.empty() || drafts.back().rows != rows)) {
      drafts.push_back({step, rows});
    }
  }
  return drafts;
}

/// Where the rows stand among others. If they do so twice, the first.
std::optional<std::size_t> placeAmong(const Rows& part, const Rows& whole) {
  const auto found = std::ranges::search(whole, part, isSameRow);
  return found.empty() ? std::nullopt : std::optional<std::size_t>(found.begin() - whole.begin());
}

/// The drafts up to the last that is a stretch of the answer. One row alone is only a scratch.
Drafts leadingTo(Drafts drafts, const Rows& answer) {
  while (!drafts.empty() && (drafts.back().rows.size() < std::min<std::size_t>(2, answer.size()) ||
                             !placeAmong(drafts.back().rows, answer))) {
    drafts.pop_back();
  }
  return drafts;
}

bool looksLikeRows(const Rows& rows) {
  return !rows.empty() && std::ranges::any_of(rows, [](const std::string& row) {
    return row.find(' ') != std::string::npos && trim(row).size() == 1;
  });
}

/// Those of each variable that leads to the answer, the one that shows most of the work first.
std::vector<Drafts> allDrafts(const trace::Log& log, const std::optional<Rows>& answer) {
  std::vector<std::pair<bool, Drafts>> found;
  for (const trace::History& history : historiesIn(log)) {
    Drafts drafts = answer ? leadingTo(draftsIn(history), *answer) : draftsIn(history);
    if (!drafts.empty() &&
        (answer || (drafts.size() > 1 && looksLikeRows(drafts.back().rows) &&
                    (drafts.back().rows.size() > 1 || drafts[0].rows.empty())))) {
      found.emplace_back(!history.isStream(), std::move(drafts));
    }
  }
  // Rows that are printed at the end were made before that.
  std::ranges::stable_sort(found, std::greater(), [](const auto& one) {
    return std::pair(one.first && one.second.size() > 2, one.second.size());
  });
  std::vector<Drafts> all;
  all.reserve(found.size());
  for (auto& [isVariable, drafts] : found) {
    all.push_back(std::move(drafts));
  }
  return all;
}

class RowWriter {
public:
  RowWriter(trace::Trace& trace, const Rows& answer) : trace_(trace), answer_(answer) {}

  /// The rows from `first` on are now these, and any others are gone.
  void write(Step step, const Rows& rows, std::size_t first) {
    last_ = std::max(last_, step);
    for (std::size_t place = 0; place < mostRows; ++place) {
      const bool isThere = place >= first && place < first + rows.size();
      const std::string text = isThere ? abridged(rows[place - first], longestRow) : "";
      if (withoutEnd(text) != withoutEnd(shown_[place]) || text.empty() != shown_[place].empty()) {
        shown_[place] = text;
        madeAt_[place] = last_;
        auto& pieces = trace_.steps[last_.index].pieces;
        std::erase_if(pieces,
                      [&](const trace::Piece& one) { return std::cmp_equal(one.place, place); });
        pieces.push_back({static_cast<int>(place), text});
      }
    }
  }

  void blameWrongRows(const Rows& right) const {
    for (std::size_t place = 0; place < std::min(answer_.size(), mostRows); ++place) {
      const bool isWrong = place >= right.size() || !isSameRow(right[place], answer_[place]);
      if (isWrong && !shown_[place].empty() && isSameRow(shown_[place], answer_[place])) {
        blame(trace_, madeAt_[place], {static_cast<int>(place)});
      }
    }
  }

private:
  trace::Trace& trace_;
  const Rows& answer_;
  Rows shown_ = Rows(mostRows);
  std::vector<Step> madeAt_ = std::vector<Step>(mostRows);
  Step last_;
};

void followDiamond(trace::Trace& trace, const trace::Log& log, const trace::Observed* /*twin*/) {
  const Rows answer = trace.hasAnswer() ? rowsIn(trace.answer.actual, true) : Rows();
  const auto all = allDrafts(log, trace.hasAnswer() ? std::optional(answer) : std::nullopt);
  RowWriter writer(trace, answer);
  std::optional<Step> whole = trace.answered;
  for (const Drafts& drafts : all) {
    if (whole && drafts.back().rows.size() == answer.size()) {
      whole = std::min(*whole, drafts.back().step);
    }
  }
  if (!all.empty()) {
    const Rows& last = all.front().back().rows;
    const std::size_t first = placeAmong(last, answer).value_or(0);
    for (const auto& [step, rows] : all.front()) {
      if (!whole || step <= *whole) {
        writer.write(step, rows, first + placeAmong(rows, last).value_or(0));
      }
    }
  } else if (answer.size() > 1 && !log.steps.empty() && whole) {
    trace.note += ' ' + trace::playedAtTheEnd;
  }
  if (whole) {
    writer.write(*whole, answer, 0);
  }
  writer.blameWrongRows(rowsIn(trace.answer.expected, true));
}

} // namespace

trace::Follower diamondFollower() {
  return {followDiamond};
}

} // namespace katascope::diamond

#include "core/snail/Answer.h"

#include "core/kata/Text.h"
#include "core/snail/Spiral.h"

#include <charconv>
#include <cstring>

namespace katascope::snail {
namespace {

/// Gathers the cells' few bytes into pieces that are worth a call to the sink.
class Pieces {
public:
  explicit Pieces(AnswerSink& sink) : sink_(sink) {}

  /// Takes at most a cell, escaped.
  void add(std::string_view text) {
    makeRoom(text.size());
    std::memcpy(buffer_.data() + used_, text.data(), text.size());
    used_ += text.size();
  }
  void add(char character) {
    makeRoom(1);
    buffer_[used_++] = character;
  }
  void add(int number) {
    Grid::Scratch digits;
    add({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr});
  }
  void addJson(std::string_view cell, bool asNumber) {
    if (asNumber) {
      add(cell);
      return;
    }
    escaped_.clear();
    appendJsonString(escaped_, cell);
    add(escaped_);
  }
  void flush() {
    sink_.write({buffer_.data(), used_});
    used_ = 0;
  }

private:
  void makeRoom(std::size_t size) {
    if (used_ + size > buffer_.size()) {
      flush();
    }
  }

  AnswerSink& sink_;
  std::array<char, 1 << 16> buffer_{};
  std::size_t used_ = 0;
  std::string escaped_;
};

template <typename Visit>
void alongPath(const Grid& grid, Visit visit) {
  const Spiral spiral(grid.size());
  for (int number = 0; number < spiral.legCount(); ++number) {
    const Leg leg = spiral.leg(number);
    for (int i = 0; i < leg.length; ++i) {
      visit(ahead(leg.first, leg.heading, i));
    }
  }
}

template <typename Write>
void addAlongPath(const Grid& grid, Pieces& out, char separator, Write write) {
  alongPath(grid, [&](Cell cell) {
    if (cell != Cell{}) {
      out.add(separator);
    }
    write(cell);
  });
}

bool holdsOnlyJsonNumbers(const Grid& grid) {
  Grid::Scratch scratch;
  bool numbers = true;
  grid.block().forEachCell(
      [&](Cell cell) { numbers = numbers && isJsonNumber(grid.at(cell, scratch)); });
  return numbers;
}

void addJsonGrid(const Grid& grid, bool numbers, Pieces& out) {
  Grid::Scratch scratch;
  out.add("[[");
  for (int row = 0; row < grid.size().rows; ++row) {
    for (int column = 0; column < grid.size().columns; ++column) {
      if (column > 0) {
        out.add(',');
      } else if (row > 0) {
        out.add("],[");
      }
      out.addJson(grid.at({row, column}, scratch), numbers);
    }
  }
  out.add("]]");
}

void addJsonAnswer(const Grid& grid, Pieces& out) {
  const bool numbers = holdsOnlyJsonNumbers(grid);
  out.add(R"({"grid":)");
  addJsonGrid(grid, numbers, out);
  out.add(R"(,"path":[)");
  addAlongPath(grid, out, ',', [&](Cell cell) {
    out.add('[');
    out.add(cell.row);
    out.add(',');
    out.add(cell.column);
    out.add(']');
  });
  out.add(R"(],"result":[)");
  Grid::Scratch scratch;
  addAlongPath(grid, out, ',', [&](Cell cell) { out.addJson(grid.at(cell, scratch), numbers); });
  out.add("]}");
}

} // namespace

std::string answerOf(const Grid& grid) {
  CollectedAnswers collected;
  writeAnswer(grid, AnswerFormat::Text, collected);
  collected.answers.pop_back();
  return std::move(collected.answers);
}

void writeAnswer(const Grid& grid, AnswerFormat format, AnswerSink& sink) {
  Pieces out(sink);
  if (format == AnswerFormat::Json) {
    addJsonAnswer(grid, out);
  } else {
    Grid::Scratch scratch;
    addAlongPath(grid, out, ' ', [&](Cell cell) { out.add(grid.at(cell, scratch)); });
  }
  out.add('\n');
  out.flush();
}

std::string jsonOf(const Grid& grid) {
  CollectedAnswers collected;
  Pieces out(collected);
  addJsonGrid(grid, holdsOnlyJsonNumbers(grid), out);
  out.flush();
  return std::move(collected.answers);
}

bool isJsonNumber(std::string_view text) {
  const auto skip = [&](std::string_view anyOf) {
    const bool found = !text.empty() && anyOf.find(text.front()) != std::string_view::npos;
    text.remove_prefix(found ? 1 : 0);
    return found;
  };
  const auto skipDigits = [&] {
    const std::size_t before = text.size();
    while (!text.empty() && text.front() >= '0' && text.front() <= '9') {
      text.remove_prefix(1);
    }
    return text.size() < before;
  };
  skip("-");
  if ((!skip("0") && !skipDigits()) || (skip(".") && !skipDigits())) {
    return false;
  }
  if (skip("eE")) {
    skip("+-");
    return skipDigits() && text.empty();
  }
  return text.empty();
}

} // namespace katascope::snail

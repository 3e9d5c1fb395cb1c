#include "widgets/snail/Survey.h"

#include "core/kata/Utf8.h"

#include <QByteArrayView>

#include <charconv>
#include <cmath>

namespace katascope::snail {
namespace {

std::optional<double> numberIn(std::string_view value) {
  int whole = 0;
  if (const auto read = std::from_chars(value.data(), value.data() + value.size(), whole);
      read.ptr == value.data() + value.size() && read.ec == std::errc()) {
    return whole;
  }
  bool isNumber = false;
  const double number = QByteArrayView(value).toDouble(&isNumber);
  return isNumber && std::abs(number) < 1e300 ? std::optional(number) : std::nullopt;
}

} // namespace

Survey::Survey(const Grid& grid) {
  constexpr int samplesASide = 65;
  const auto [rows, columns] = grid.size();
  const Size samples{std::min(rows, samplesASide), std::min(columns, samplesASide)};
  const auto spread = [](int index, int count, int over) {
    return static_cast<int>(std::int64_t{index} * (over - 1) / std::max(1, count - 1));
  };
  bool anyNumber = false;
  Grid::Scratch scratch;
  Block{{}, samples}.forEachCell([&](Cell sample) {
    const std::string_view value =
        grid.at({spread(sample.row, samples.rows, grid.size().rows),
                 spread(sample.column, samples.columns, grid.size().columns)},
                scratch);
    longest_ = std::max(longest_, static_cast<int>(utf8::length(value)));
    if (const auto number = numberIn(value)) {
      lowest_ = anyNumber ? std::min(lowest_, *number) : *number;
      highest_ = anyNumber ? std::max(highest_, *number) : *number;
      anyNumber = true;
    }
  });
}

double Survey::shadeOf(std::string_view value) const {
  if (const auto number = numberIn(value)) {
    return highest_ > lowest_ ? std::clamp((*number - lowest_) / (highest_ - lowest_), 0.0, 1.0)
                              : 0;
  }
  unsigned hash = 0;
  for (const char byte : value) {
    hash = (hash + static_cast<unsigned char>(byte)) * 157 % 251;
  }
  return hash / 250.0;
}

} // namespace katascope::snail

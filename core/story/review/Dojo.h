#pragma once

#include "core/story/review/Highlights.h"
#include "core/story/review/Times.h"

namespace katascope::story {

/// One story on a dojo's board, with what is read from it.
struct DojoRow {
  std::shared_ptr<const Story> story;
  std::string who;
  Rhythm rhythm;
  std::vector<Highlight> highlights;

  /// `name` serves if the story does not say who wrote it. Compares every chapter with the one
  /// before, so keep the result.
  DojoRow(std::shared_ptr<const Story> told, const std::string& name);

  /// That of the last chapter that has one.
  std::optional<Score> score() const;
};

using SharedRow = std::shared_ptr<const DojoRow>;

/// One light of a board.
struct DojoPlace {
  int row = 0;
  Step chapter{};

  bool operator==(const DojoPlace&) const = default;
};

/// Several stories on one clock.
class Dojo {
public:
  static constexpr std::size_t mostRows = 50;

  /// A row whose name is taken gets a number.
  explicit Dojo(std::vector<SharedRow> rows = {});

  int rowCount() const { return static_cast<int>(rows_.size()); }
  const DojoRow& at(int row) const { return *rows_.at(row); }
  /// Whether any row has times. One that has none is laid out by chapter.
  bool isTimed() const { return clock_.end() > 0; }
  const Clock& clock() const { return clock_; }
  int mostChapters() const { return mostChapters_; }
  /// Where the light stands, from 0 to 1.
  double shareOf(DojoPlace place) const;
  /// The row's light that stands nearest to a share.
  DojoPlace nearest(int row, double share) const;
  /// "Table 2, minute 26", or "Table 2, chapter 4".
  std::string nameOf(DojoPlace place) const;

  struct Told {
    int row = 0;
    Highlight highlight;
  };

  /// The few that stand out most, of as many kinds and rows as can be, in the order of the clock.
  std::vector<Told> mostTelling(std::size_t most) const;

private:
  std::vector<SharedRow> rows_;
  Clock clock_;
  int mostChapters_ = 1;
};

/// What `dojo` prints for a row: one JSON object and its line end.
std::string jsonOf(const DojoRow& row);

} // namespace katascope::story

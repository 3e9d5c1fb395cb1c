#include "core/story/review/Dojo.h"

#include "core/kata/json/JsonFields.h"
#include "core/story/PictureJson.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace katascope::story {

DojoRow::DojoRow(std::shared_ptr<const Story> told, const std::string& name)
    : story(std::move(told)), who(story->who.empty() ? name : story->who), rhythm(rhythmOf(*story)),
      highlights(highlightsOf(*story, rhythm)) {}

std::optional<Score> DojoRow::score() const {
  for (const Chapter& chapter : story->chapters | std::views::reverse) {
    if (chapter.score) {
      return chapter.score;
    }
  }
  return std::nullopt;
}

Dojo::Dojo(std::vector<SharedRow> rows) : rows_(std::move(rows)) {
  std::vector<double> times;
  std::map<std::string, int> namesakes;
  for (SharedRow& row : rows_) {
    if (const int count = ++namesakes[row->who]; count > 1) {
      auto numbered = std::make_shared<DojoRow>(*row);
      numbered->who += " (" + std::to_string(count) + ')';
      row = std::move(numbered);
    }
    times.insert(times.end(), row->rhythm.times.begin(), row->rhythm.times.end());
    mostChapters_ = std::max(mostChapters_, row->story->chapterCount());
  }
  clock_ = Clock(std::move(times));
}

double Dojo::shareOf(DojoPlace place) const {
  const std::vector<double>& times = at(place.row).rhythm.times;
  return isTimed() && !times.empty() ? clock_.shareAt(times.at(place.chapter.index))
                                     : place.chapter.index / std::max(1.0, mostChapters_ - 1.0);
}

DojoPlace Dojo::nearest(int row, double share) const {
  DojoPlace best{row};
  for (Step step; step <= at(row).story->lastChapter(); step = step.next()) {
    if (std::abs(shareOf({row, step}) - share) <= std::abs(shareOf(best) - share)) {
      best.chapter = step;
    }
  }
  return best;
}

std::string Dojo::nameOf(DojoPlace place) const {
  constexpr double longestInMinutes = 6 * 3600;
  const DojoRow& row = at(place.row);
  if (!isTimed() || row.rhythm.times.empty() || row.rhythm.times.back() > longestInMinutes) {
    return row.who + ", chapter " + std::to_string(place.chapter.index + 1);
  }
  return row.who + ", minute " +
         std::to_string(std::lround(row.rhythm.times.at(place.chapter.index) / 60));
}

std::vector<Dojo::Told> Dojo::mostTelling(std::size_t most) const {
  std::vector<Told> left;
  for (int row = 0; row < rowCount(); ++row) {
    for (const Highlight& highlight : at(row).highlights) {
      if (highlight.weight > 0) {
        left.push_back({row, highlight});
      }
    }
  }
  std::vector<Told> chosen;
  const auto worthOf = [&](const Told& one) {
    double worth = one.highlight.weight;
    for (const Told& other : chosen) {
      worth *=
          (one.row == other.row ? 0.5 : 1) * (one.highlight.kind == other.highlight.kind ? 0.3 : 1);
    }
    return std::pair(one.highlight.standsOut(), worth);
  };
  while (chosen.size() < most && !left.empty()) {
    const Told best = std::ranges::max(left, {}, worthOf);
    // Where all went smoothly, a longest red and a largest step are still worth a look.
    if (!best.highlight.standsOut() && chosen.size() >= 2) {
      break;
    }
    chosen.push_back(best);
    std::erase_if(left, [&](const Told& one) {
      return one.row == best.row && (one.highlight.chapter == best.highlight.chapter ||
                                     one.highlight.kind == best.highlight.kind);
    });
  }
  std::ranges::stable_sort(chosen, {}, [this](const Told& one) {
    return shareOf({one.row, one.highlight.chapter});
  });
  return chosen;
}

std::string jsonOf(const DojoRow& row) {
  const Rhythm& rhythm = row.rhythm;
  const auto score = row.score();
  const double red = rhythm.longestRed ? rhythm.secondsOf(*rhythm.longestRed) : 0;
  Json object{{"who", row.who},
              {"seconds", rhythm.times.empty() ? Json() : numberJson(rhythm.times.back())},
              {"longestRed", rhythm.times.empty() ? Json() : numberJson(red)},
              {"score", score ? countsJson(*score) : Json()},
              {"moments", Json::array()}};
  for (const Highlight& one : row.highlights) {
    object["moments"].push_back(
        {{"chapter", one.chapter.index + 1}, {"kind", idOf(one.kind)}, {"text", one.fact}});
  }
  return jsonLine(object);
}

} // namespace katascope::story

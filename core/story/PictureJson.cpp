#include "core/story/PictureJson.h"

#include <algorithm>

namespace katascope::story {

// The library finds these by the namespace of their types.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Chart::Series, name, values)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Chart, axis, series)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(AnswerCount, count, example)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(AnswerTable, answers, cells)

namespace {

constexpr std::size_t mostInAPicture = 40;

/// Converts through the library, which throws where the value has another form.
template <typename Read>
auto converted(JsonFields& fields, const char* key, const char* wanted, Read read) {
  const Json& value = fields.take(key);
  decltype(read(value)) result;
  try {
    result = value.is_null() ? std::nullopt : read(value);
  } catch (const Json::exception&) {
    result.reset();
  }
  if (!result && !value.is_null()) {
    fields.failOn(key, value, wanted);
  }
  return result;
}

MarkedGrid::Point placeIn(const Json& value) {
  const auto near = [](const Json& number) {
    return static_cast<int>(std::clamp(number.get<double>(), -1e6, 1e6));
  };
  return {near(value.at(0)), near(value.at(1))};
}

Json placeJson(MarkedGrid::Point place) {
  return {place.row, place.column};
}

MarkedGrid boardIn(const Json& value) {
  MarkedGrid board{value.at("labels")};
  for (const auto& [key, places] : {std::pair{"done", &board.done}, {"trail", &board.trail}}) {
    std::ranges::transform(value.value(key, Json()), std::back_inserter(*places), placeIn);
  }
  if (value.contains("marked")) {
    board.marked = placeIn(value["marked"]);
  }
  if (value.contains("arrow")) {
    board.arrow = {placeIn(value["arrow"].at(0)), placeIn(value["arrow"].at(1))};
  }
  return board;
}

Json boardJson(const MarkedGrid& board) {
  Json object = Json::object();
  object["labels"] = board.labels;
  for (const auto& [key, places] : {std::pair{"done", &board.done}, {"trail", &board.trail}}) {
    for (const MarkedGrid::Point place : *places) {
      object[key].push_back(placeJson(place));
    }
  }
  if (board.marked) {
    object["marked"] = placeJson(*board.marked);
  }
  if (board.arrow) {
    object["arrow"] = {placeJson(board.arrow->from), placeJson(board.arrow->direction)};
  }
  return object;
}

std::optional<GridPair> readBoards(JsonFields& fields) {
  return converted(
      fields, "boards",
      R"(two small grids, such as [{"labels": [["a", "b"]]}, {"labels": [["b"], ["a"]]}])",
      [](const Json& value) {
        const GridPair pair{boardIn(value.at(0)), boardIn(value.at(1))};
        const auto isSmall = [](const MarkedGrid& board) {
          return board.labels.size() <= mostInAPicture &&
                 board.done.size() <= mostInAPicture * mostInAPicture &&
                 std::ranges::all_of(board.labels,
                                     [](const auto& row) { return row.size() <= mostInAPicture; });
        };
        return isSmall(pair.left) && isSmall(pair.right) ? std::optional(pair) : std::nullopt;
      });
}

Json boardsJson(const GridPair& boards) {
  return Json::array({boardJson(boards.left), boardJson(boards.right)});
}

std::optional<Chart> chartIn(const Json& value) {
  const auto chart = nlohmann::json(value).get<Chart>();
  const bool drawable = std::ranges::all_of(chart.series, [](const Chart::Series& series) {
    return !series.values.empty() && std::ranges::min(series.values) >= 0;
  });
  return drawable ? std::optional(chart) : std::nullopt;
}

std::optional<AnswerTable> tableIn(const Json& value) {
  const auto table = nlohmann::json(value).get<AnswerTable>();
  const std::size_t side = table.answers.size();
  const bool square =
      side > 0 && side <= mostInAPicture && table.cells.size() == side &&
      std::ranges::all_of(table.cells, [&](const auto& row) { return row.size() == side; });
  return square ? std::optional(table) : std::nullopt;
}

} // namespace

std::optional<Outcome> readOutcome(JsonFields& test) {
  if (!test.has("expected")) {
    return std::nullopt;
  }
  const auto input = test.text("input");
  Outcome outcome{{input.value_or(""), test.requiredText("expected"), test.requiredText("actual")}};
  if (auto boards = readBoards(test)) {
    outcome.picture = std::move(*boards);
  } else if (!input) {
    outcome.picture = NoPicture{};
  }
  return outcome;
}

void addOutcome(Json& test, const Outcome& outcome) {
  if (std::holds_alternative<KataPicture>(outcome.picture)) {
    test["input"] = outcome.comparison.input;
  }
  test["expected"] = outcome.comparison.expected;
  test["actual"] = outcome.comparison.actual;
  if (const auto* boards = std::get_if<GridPair>(&outcome.picture)) {
    test["boards"] = boardsJson(*boards);
  }
}

std::optional<Score> readScore(JsonFields& chapter) {
  const Json& value = chapter.object("score");
  if (value.is_null()) {
    return std::nullopt;
  }
  JsonFields fields(value);
  Score score{fields.count("right").value_or(-1), fields.count("of").value_or(0),
              converted(fields, "table", "a square table of answers", tableIn)};
  score.otherKeys = fields.rest();
  score.notRun = std::min(chapter.count("notRun").value_or(0), score.of - std::max(0, score.right));
  for (const auto& rule : chapter.object("rules").items()) {
    score.rules.push_back({rule.key(), countIn(rule.value()).value_or(101)});
    if (score.rules.back().percent > 100) {
      chapter.failOn("rules", rule.value(), "a percentage for each rule");
    }
  }
  score.nextRule = chapter.textOrEmpty("nextRule");
  if (chapter.has("testedRules")) {
    const auto tested = textsIn(chapter, "testedRules", chapter.take("testedRules"));
    for (RuleProgress& rule : score.rules) {
      rule.isTested = std::ranges::count(tested, rule.name) > 0;
    }
  }
  chapter.adopt(fields);
  if (score.right < 0 || score.right > score.of || score.of == 0) {
    chapter.failOn("score", value, R"(such as {"right": 3, "of": 26})");
  }
  return score;
}

Json countsJson(const Score& score) {
  return {{"right", score.right}, {"of", score.of}};
}

void addScore(Json& chapter, const Score& score) {
  Json object = countsJson(score);
  if (score.table) {
    object["table"] = Json(nlohmann::json(*score.table));
  }
  addOtherKeys(object, score.otherKeys);
  chapter["score"] = std::move(object);
  if (score.notRun > 0) {
    chapter["notRun"] = score.notRun;
  }
  for (const RuleProgress& rule : score.rules) {
    chapter["rules"][rule.name] = rule.percent;
  }
  addUnlessEmpty(chapter, "nextRule", score.nextRule);
  if (!score.rules.empty() && score.rules.front().isTested) {
    Json& tested = chapter["testedRules"] = Json::array();
    for (const RuleProgress& rule : score.rules) {
      if (rule.isTested == true) {
        tested.push_back(rule.name);
      }
    }
  }
}

std::optional<Figure> readFigure(JsonFields& chapter) {
  const Json& value = chapter.object("figure");
  if (value.is_null()) {
    return std::nullopt;
  }
  JsonFields fields(value);
  Figure figure{fields.textOrEmpty("title"), ScoreTable{}};
  if (auto boards = readBoards(fields)) {
    figure.content = std::move(*boards);
  } else if (auto chart = converted(
                 fields, "chart",
                 R"(such as {"axis": "size", "series": [{"name": "time", "values": [0, 1, 4]}]})",
                 chartIn)) {
    figure.content = std::move(*chart);
  }
  figure.otherKeys = fields.rest();
  chapter.adopt(fields);
  return figure;
}

Json figureJson(const Figure& figure) {
  Json object = Json::object();
  addUnlessEmpty(object, "title", figure.title);
  if (const auto* boards = std::get_if<GridPair>(&figure.content)) {
    object["boards"] = boardsJson(*boards);
  } else if (const auto* chart = std::get_if<Chart>(&figure.content)) {
    object["chart"] = Json(nlohmann::json(*chart));
  }
  addOtherKeys(object, figure.otherKeys);
  return object;
}

std::optional<CheckedCase> readCase(JsonFields& chapter, const char* key) {
  const Json& value = chapter.object(key);
  if (value.is_null()) {
    return std::nullopt;
  }
  JsonFields fields(value);
  CheckedCase checked{comparisonIn(fields), fields.textOrEmpty("message"),
                      fields.flag("answered").value_or(true)};
  checked.otherKeys = fields.rest();
  chapter.adopt(fields);
  return checked;
}

Json caseJson(const CheckedCase& checked) {
  Json object{{"input", checked.comparison.input},
              {"expected", checked.comparison.expected},
              {"actual", checked.comparison.actual}};
  addUnlessEmpty(object, "message", checked.message);
  if (!checked.isAnswer) {
    object["answered"] = false;
  }
  addOtherKeys(object, checked.otherKeys);
  return object;
}

} // namespace katascope::story

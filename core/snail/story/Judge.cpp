#include "core/snail/story/Judge.h"

#include "core/snail/story/Truth.h"

namespace katascope::snail::exhibit {
namespace {

constexpr int scoredSides = 21;

List squareOf(int side) {
  return triedInputOf(snail::Grid::counting({side, side})).list;
}

story::GridPair turnOf(const Code& code, std::string_view grid) {
  const TriedInput tried = readRectangle(grid).value();
  const Grid before = asGrid(tried.list);
  story::GridPair boards{boardOf(before, tried), boardOf(code.turned(before), tried)};
  // The side that comes to the top.
  const auto last = static_cast<int>(before.front().size()) - 1;
  for (int i = 0; i < std::ssize(before); ++i) {
    boards.left.done.push_back({i, last});
    boards.right.done.push_back({0, i});
  }
  return boards;
}

/// How many values the code copies to sort a grid, for each side that is scored.
std::vector<long> touchesOf(const Code& code) {
  std::vector<long> touches;
  for (int side = 0; side < scoredSides; ++side) {
    const List list = squareOf(side);
    const long before = Value::copies;
    code.snail(list);
    touches.push_back(Value::copies - before);
  }
  return touches;
}

} // namespace

Result<story::Outcome> Judge::ask(Part part, const Code& code, std::string_view input) {
  const auto tried = readQuestion(part, input);
  if (!tried) {
    return Failure(tried.error());
  }
  Reply truth = exhibit::ask(part, trueParts(), *tried);
  Reply reply = exhibit::ask(part, code, *tried);
  story::Outcome outcome{{std::string(input), std::move(truth.text), std::move(reply.text)},
                         story::NoPicture{},
                         tried->warnings};
  if (part == Part::Sort && trueParts().isValid(tried->list)) {
    outcome.picture = story::KataPicture{};
  } else if (!truth.board.labels.empty()) {
    outcome.picture = story::GridPair{std::move(truth.board), std::move(reply.board)};
  }
  return outcome;
}

Result<story::Outcome> Judge::tryOn(const Code& code, std::string_view input) {
  return ask(newestPartOf(code), code, input);
}

std::optional<story::Score> Judge::score(const Code& code) {
  const auto isRight = [&](int side) {
    const List list = squareOf(side);
    return code.snail(list) == trueParts().snail(list);
  };
  return code.snail ? std::optional(story::countRight(scoredSides, isRight)) : std::nullopt;
}

std::optional<story::Figure> Judge::figure(const Code& code, const std::string& name) {
  if (name == "turn") {
    return story::Figure{"What is left, and the same turned", turnOf(code, "[[4 5 6] [7 8 9]]")};
  }
  if (name == "price") {
    const Code walker = versions().at("sortDone");
    return story::Figure{"Cells touched", story::Chart{"side of the grid",
                                                       {{"Turning", touchesOf(code)},
                                                        {"Walking", touchesOf(walker)}}}};
  }
  return std::nullopt;
}

} // namespace katascope::snail::exhibit

#include "app/models/snail/SnailModel.h"

#include "app/models/snail/SnailCheck.h"
#include "app/models/snail/SolvedSnail.h"
#include "core/snail/Edit.h"

#include <QRegularExpression>

#include <numeric>

namespace katascope {
namespace {

using namespace snail;

Result<SolvedInputPtr> readSnail(const KataInput& input, const IsCancelled& isCancelled) {
  Method method = isChosen(input.options, "method", "rotate") ? Method::Rotate : Method::Walk;
  method = isChosen(input.options, "method", "both") ? Method::Both : method;
  const Shape shape = isChosen(input.options, "shape", "any") ? Shape::Any : Shape::Square;
  return readGrid(input.text, shape, isCancelled)
      .map([method](GridReading reading) -> SolvedInputPtr {
        return std::make_shared<SolvedSnail>(std::move(reading), method);
      });
}

Example snailExercise(Random& random) {
  const int side = 3 + random.below(3);
  std::vector<int> values(static_cast<std::size_t>(side) * side);
  std::iota(values.begin(), values.end(), 10);
  random.shuffle(values);
  std::string text;
  for (int index = 0; index < side * side; ++index) {
    text += std::to_string(values[index]) + ((index + 1) % side == 0 ? '\n' : ' ');
  }
  return {{}, text};
}

} // namespace

SnailModel::SnailModel(QObject* parent) : KataModel(declaration(), parent) {
  connect(this, &KataModel::inputChanged, &editing_, &Background::cancel);
  connect(this, &KataModel::solved, this, [this](const SolvedInputPtr& solvedInput) {
    const auto& solved = dynamic_cast<const SolvedSnail&>(*solvedInput);
    trace_ = solved.trace();
    emit traceChanged(trace_, solved.method(), solvedInput);
    emit sizeChanged(trace_.grid().size(), !isChosen(lastGoodInput().options, "shape", "any"));
  });
}

const KataInfo& SnailModel::declaration() {
  const auto words = [](const QString& text) { return text.toStdString(); };
  static const KataInfo info{
      .id = QStringLiteral("snail"),
      .title = tr("Snail"),
      .guide = {.task = tr("Read a grid clockwise, from its corner to its middle."),
                .rules = {tr("Start at the top left and take each cell once, turning clockwise.")},
                .example = tr("1 2 3   gives\n4 5 6   1 2 3 6 9\n7 8 9   8 7 4 5"),
                .thingsToTry = {tr("Press N for each turn. What makes it turn?"),
                                tr("Choose “Walk beside rotate”. Which does less work?"),
                                tr("Type count 4. Where does an even grid end?")}},
      .inputLabel = tr("Grid"),
      .inputHint = tr("Rows of cells, [[1, 2], [3, 4]], or count 5"),
      .inputLines = 6,
      .options = {{"method",
                   words(tr("Method")),
                   {{"walk", words(tr("Walk and turn"))},
                    {"rotate", words(tr("Take a row, rotate"))},
                    {"both", words(tr("Walk beside rotate"))}},
                   OptionSpec::Use::Common},
                  {"shape",
                   words(tr("Shape")),
                   {{"square", words(tr("Square only"))}, {"any", words(tr("Any rectangle"))}}}},
      .examples =
          {{tr("Counting 5 × 5"),
            " 1  2  3  4  5\n 6  7  8  9 10\n11 12 13 14 15\n16 17 18 19 20\n21 22 23 24 25"},
           {tr("The kata's 3 × 3"), "[[1, 2, 3],\n [4, 5, 6],\n [7, 8, 9]]"},
           {tr("Already a spiral"), "spiral 4"},
           {tr("A hidden message"), "S N A I\nN W A L\nI D R S\nN R U T"},
           {tr("Repeated digits"), "random 7 seed 3"},
           {tr("A 3 × 7 rectangle"), "count 3x7", {{"shape", "any"}}},
           {tr("One cell"), "[[7]]"},
           {tr("The empty grid"), "[[]]"},
           {tr("Large: 100 × 100"), "spiral 100"},
           {tr("A million cells"), "count 1000"}},
      .read = readSnail,
      .exercise = snailExercise,
      .check = snailCheck};
  return info;
}

void SnailModel::chooseSize(Size size) {
  static const QRegularExpression recipe(
      QStringLiteral(R"(^\s*(count|spiral|random)\s[\s\dx×*]*(seed\s*\d+)?\s*$)"),
      QRegularExpression::CaseInsensitiveOption);
  const auto match = recipe.match(QString::fromStdString(input().text->substr(0, 200)));
  const QString sides = size.isSquare() ? QString::number(size.rows)
                                        : QStringLiteral("%1x%2").arg(size.rows).arg(size.columns);
  const QString name = match.hasMatch() ? match.captured(1) : QStringLiteral("count");
  KataInput chosen{
      shareText((name + u' ' + sides + u' ' + match.captured(2)).trimmed().toStdString())};
  if (!size.isSquare()) {
    chosen.options["shape"] = "any";
  }
  setInput(std::move(chosen));
}

void SnailModel::editCell(Cell cell, const QString& value) {
  if (!solvedInput() || !trace_.grid().contains(cell) || !input().hasTextOf(lastGoodInput())) {
    emit editRefused(tr("The picture is out of date. Mend the input first."));
    return;
  }
  const auto edit = [text = lastGoodInput().text, grid = trace_.grid(), cell,
                     typed = value.toStdString()] { return withCell(*text, grid, cell, typed); };
  const auto apply = [this](Result<std::string> text) {
    if (!text) {
      emit editRefused(QString::fromStdString(text.error().message));
    } else if (*text != *input().text) {
      amendText(std::move(*text));
    }
  };
  constexpr int quickCells = 10'000;
  if (trace_.grid().cellCount() <= quickCells) {
    apply(edit());
  } else {
    editing_.start([edit](Job&) { return edit(); }, apply);
  }
}

void SnailModel::nextTurn() {
  playInto(trace_.nextTurn(playback().step()).value_or(trace_.lastStep()));
}

void SnailModel::previousTurn() {
  playback().seek(trace_.previousTurn(playback().step()).value_or(Step(0)));
}

void SnailModel::holdStill() {
  playback().seek(playback().step());
}

// The jump lands a step short, so that the turn itself is seen.
void SnailModel::playInto(Step step) {
  if (step != playback().step()) {
    playback().seek(step.previous());
    playback().forward();
  }
}

} // namespace katascope

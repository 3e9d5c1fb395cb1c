#include "app/models/diamond/DiamondModel.h"

#include "app/models/diamond/DiamondCheck.h"
#include "app/models/diamond/SolvedDiamond.h"
#include "core/diamond/reader/Reader.h"

namespace katascope {
namespace {

using namespace diamond;

Result<SolvedInputPtr> readDiamond(const KataInput& input, const IsCancelled& /*isCancelled*/) {
  const Padding padding =
      isChosen(input.options, "padding", "left") ? Padding::Left : Padding::Full;
  return readLetter(*input.text).map([padding](Letter letter) -> SolvedInputPtr {
    return std::make_shared<SolvedDiamond>(Trace(letter, padding));
  });
}

Example diamondExercise(Random& random) {
  return {{}, {static_cast<char>('C' + random.below(5))}};
}

} // namespace

DiamondModel::DiamondModel(QObject* parent) : KataModel(declaration(), parent) {
  connect(this, &KataModel::solved, this, [this](const SolvedInputPtr& solvedInput) {
    emit traceChanged(dynamic_cast<const SolvedDiamond&>(*solvedInput).trace(), solvedInput,
                      showsMirrors(lastGoodInput().options));
  });
}

const KataInfo& DiamondModel::declaration() {
  static const KataInfo info{
      .id = QStringLiteral("diamond"),
      .title = tr("Diamond"),
      .guide = {.task = tr("Print a diamond with the given letter at its widest."),
                .rules = {tr("A stands alone at the top and at the bottom. Every other row has its "
                             "letter twice."),
                          tr("The letters run in order, out to the given one and back.")},
                .example =
                    tr("C gives    A\n          B B\n         C   C\n          B B\n           A"),
                .thingsToTry = {tr("Pause, and say the next row's gaps before you step."),
                                tr("Point at a row, then at its mirror image. What differs?"),
                                tr("Press A. Which rule does it not need?")}},
      .inputLabel = tr("Letter"),
      .inputHint = tr("One letter, A to Z"),
      .options = {{"padding",
                   tr("Padding").toStdString(),
                   {{"full", tr("Full width").toStdString()},
                    {"left", tr("No trailing spaces").toStdString()}}},
                  {"mirrors",
                   tr("Mirror lines").toStdString(),
                   {{"no", tr("Hidden").toStdString()}, {"yes", tr("Shown").toStdString()}}}},
      .examples = {{tr("D: the classic"), "D"},
                   {tr("A: only a tip"), "A"},
                   {tr("B: the first wall"), "B"},
                   {tr("E: no trailing spaces"), "E", {{"padding", "left"}}},
                   {tr("F: two mirrors"), "F", {{"mirrors", "yes"}}},
                   {tr("Z: the whole alphabet"), "Z"}},
      .read = readDiamond,
      .exercise = diamondExercise,
      .check = diamondCheck};
  return info;
}

bool DiamondModel::showsMirrors(const Options& options) {
  return isChosen(options, "mirrors", "yes");
}

void DiamondModel::pickLetter(Letter letter) {
  setText({letter.symbol()});
}

} // namespace katascope

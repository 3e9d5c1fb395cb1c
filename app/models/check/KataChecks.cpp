#include "app/models/check/KataChecks.h"

#include "app/models/check/CheckInfo.h"
#include "core/diamond/check/DiamondChecker.h"
#include "core/poker/check/PokerChecker.h"
#include "core/snail/check/SnailChecker.h"

#include <QCoreApplication>

namespace katascope {
namespace {

class KataChecks {
  Q_DECLARE_TR_FUNCTIONS(KataChecks)

public:
  static CheckInfo diamondInfo() {
    return {{{"padding",
              tr("Trailing spaces").toStdString(),
              {{"any", tr("Do not count").toStdString()},
               {"full", tr("Fill each row").toStdString()},
               {"left", tr("Must be absent").toStdString()}}}},
            diamondPlan};
  }

  static CheckInfo snailInfo() {
    return {{{"shape",
              tr("Shape").toStdString(),
              {{"square", tr("Square only").toStdString()},
               {"any", tr("Rectangles too").toStdString()}}}},
            snailPlan};
  }

  static CheckInfo pokerInfo() {
    return {{{"task",
              tr("Task").toStdString(),
              {{"winner", tr("Name the winner").toStdString()},
               {"category", tr("Name the category").toStdString()}}},
             {"style",
              tr("Deals").toStdString(),
              {{"plain", tr("Ten bare cards").toStdString()},
               {"dojo", tr("Black: … White: …").toStdString()}}},
             {"ace-low",
              tr("A-2-3-4-5").toStdString(),
              {{"yes", tr("The lowest straight").toStdString()},
               {"no", tr("Not a straight").toStdString()}}}},
            pokerPlan};
  }

private:
  static Result<CheckPlan> diamondPlan(const Options& options) {
    using diamond::Padding;
    std::optional<Padding> padding;
    if (!isChosen(options, "padding", "any")) {
      padding = isChosen(options, "padding", "left") ? Padding::Left : Padding::Full;
    }
    return CheckPlan{std::make_shared<diamond::DiamondChecker>(padding),
                     tr("One letter a run, on standard input and in place of any {} argument."),
                     padding ? tr("The diamond. Trailing spaces count.")
                             : tr("The diamond. Trailing spaces do not count."),
                     "C"};
  }

  static Result<CheckPlan> snailPlan(const Options& options) {
    using snail::Shape;
    return CheckPlan{
        std::make_shared<snail::SnailChecker>(isChosen(options, "shape", "any") ? Shape::Any
                                                                                : Shape::Square),
        tr("One grid a run, as JSON, on standard input and in place of any {} argument."),
        tr("The values in snail order. Brackets and commas are ignored."),
        "[[1,2,3],[4,5,6],[7,8,9]]"};
  }

  static Result<CheckPlan> pokerPlan(const Options& options) {
    if (isChosen(options, "style", "holdem")) {
      return refuse("A check deals five cards a hand, so it has no holdem style.");
    }
    const bool category = isChosen(options, "task", "category");
    const auto checker = std::make_shared<poker::PokerChecker>(poker::CheckRules{
        category ? poker::Task::Category : poker::Task::Winner,
        isChosen(options, "ace-low", "no") ? poker::AceLow::No : poker::AceLow::Yes,
        isChosen(options, "style", "dojo")});
    if (category) {
      return CheckPlan{checker, tr("Many hands in a run, one a line, on standard input."),
                       tr("A category for each line, in any usual spelling."), "KS KD 7H 7C TD"};
    }
    return CheckPlan{
        checker,
        tr("Many deals in a run, one a line, on standard input. Black's cards come first."),
        tr("A line for each deal that starts with Black, White or Tie."),
        checker->readCase("2H 3D 5S 9C KD 2C 3H 4S TC AH").value().input};
  }
};

} // namespace

const CheckInfo& diamondCheck() {
  static const CheckInfo info = KataChecks::diamondInfo();
  return info;
}

const CheckInfo& snailCheck() {
  static const CheckInfo info = KataChecks::snailInfo();
  return info;
}

const CheckInfo& pokerCheck() {
  static const CheckInfo info = KataChecks::pokerInfo();
  return info;
}

} // namespace katascope

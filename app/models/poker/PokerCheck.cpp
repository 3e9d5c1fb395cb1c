#include "app/models/poker/PokerCheck.h"

#include "core/poker/check/PokerChecker.h"
#include "core/poker/follow/PokerFollower.h"

#include <QCoreApplication>

namespace katascope {
namespace {

struct PokerCheck {
  Q_DECLARE_TR_FUNCTIONS(PokerCheck)

public:
  static CheckInfo info() {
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
            plan,
            poker::pokerFollower()};
  }

  static Result<CheckPlan> plan(const Options& options) {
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

const CheckInfo& pokerCheck() {
  static const CheckInfo info = PokerCheck::info();
  return info;
}

} // namespace katascope

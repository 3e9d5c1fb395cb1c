#include "app/models/diamond/DiamondCheck.h"

#include "core/diamond/check/DiamondChecker.h"
#include "core/diamond/follow/DiamondFollower.h"

#include <QCoreApplication>

namespace katascope {
namespace {

struct DiamondCheck {
  Q_DECLARE_TR_FUNCTIONS(DiamondCheck)

public:
  static CheckInfo info() {
    return {{{"padding",
              tr("Trailing spaces").toStdString(),
              {{"any", tr("Do not count").toStdString()},
               {"full", tr("Fill each row").toStdString()},
               {"left", tr("Must be absent").toStdString()}}}},
            plan,
            diamond::diamondFollower()};
  }

  static Result<CheckPlan> plan(const Options& options) {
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
};

} // namespace

const CheckInfo& diamondCheck() {
  static const CheckInfo info = DiamondCheck::info();
  return info;
}

} // namespace katascope

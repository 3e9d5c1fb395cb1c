#include "app/models/snail/SnailCheck.h"

#include "core/snail/check/SnailChecker.h"
#include "core/snail/follow/SnailFollower.h"

#include <QCoreApplication>

namespace katascope {
namespace {

struct SnailCheck {
  Q_DECLARE_TR_FUNCTIONS(SnailCheck)

public:
  static CheckInfo info() {
    return {{{"shape",
              tr("Shape").toStdString(),
              {{"square", tr("Square only").toStdString()},
               {"any", tr("Rectangles too").toStdString()}}}},
            plan,
            snail::snailFollower()};
  }

  static Result<CheckPlan> plan(const Options& options) {
    using snail::Shape;
    return CheckPlan{
        std::make_shared<snail::SnailChecker>(isChosen(options, "shape", "any") ? Shape::Any
                                                                                : Shape::Square),
        tr("One grid a run, as JSON, on standard input and in place of any {} argument."),
        tr("The values in snail order. Brackets and commas are ignored."),
        "[[1,2,3],[4,5,6],[7,8,9]]"};
  }
};

} // namespace

const CheckInfo& snailCheck() {
  static const CheckInfo info = SnailCheck::info();
  return info;
}

} // namespace katascope

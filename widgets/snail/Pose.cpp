#include "widgets/snail/Pose.h"

#include "widgets/snail/grid/GridGeometry.h"
#include "widgets/stage/Motion.h"

namespace katascope::snail {

Pose::Pose(const Trace& trace, Moment moment)
    : move(trace.at(moment.step)), before(moment.step.previous().index) {
  double time = moment.fraction;
  if (move && moment.step == trace.lastStep()) {
    const double settlesFrom = move->turn ? 0.6 : 0.4;
    settle = std::clamp((time - settlesFrom) / (1 - settlesFrom), 0.0, 1.0);
    time /= settlesFrom;
  }
  if (move && move->turn) {
    look = during(time, 0, 0.16);
    turn = during(time, 0.16, 0.58);
    glide = during(time, 0.56, 0.76);
    flight = during(time, 0.72, 1);
  } else if (move) {
    glide = during(time, 0, 0.5);
    flight = during(time, 0.4, 1);
  }
}

QPointF Pose::head() const {
  return move ? middleOf(move->cell) - directionOf(move->leg.heading) * (1 - glide)
              : middleOf({0, -1});
}

} // namespace katascope::snail

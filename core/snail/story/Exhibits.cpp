#include "core/snail/story/Exhibits.h"

#include "core/snail/story/Judge.h"

namespace katascope::snail {
namespace exhibit {

// Not in a nameless namespace, which would hide the exhibits that it declares.
static story::Exhibits gather() // NOLINT(misc-use-anonymous-namespace)
{
  return story::exhibitsOf<Judge>(
      "snail", {KATASCOPE_EXHIBIT(aheadStub),      KATASCOPE_EXHIBIT(aheadDone),
                KATASCOPE_EXHIBIT(insideStub),     KATASCOPE_EXHIBIT(insideDone),
                KATASCOPE_EXHIBIT(clockwiseStub),  KATASCOPE_EXHIBIT(clockwiseDone),
                KATASCOPE_EXHIBIT(firstVisitStub), KATASCOPE_EXHIBIT(firstVisitDone),
                KATASCOPE_EXHIBIT(allVisitedStub), KATASCOPE_EXHIBIT(allVisitedDone),
                KATASCOPE_EXHIBIT(nextMoveStub),   KATASCOPE_EXHIBIT(nextMoveDone),
                KATASCOPE_EXHIBIT(validStub),      KATASCOPE_EXHIBIT(validDone),
                KATASCOPE_EXHIBIT(pathStub),       KATASCOPE_EXHIBIT(pathDone),
                KATASCOPE_EXHIBIT(sortStub),       KATASCOPE_EXHIBIT(sortDone),
                KATASCOPE_EXHIBIT(rotation),       KATASCOPE_EXHIBIT(rotationAlone)});
}

} // namespace exhibit

const story::Exhibits& exhibits() {
  static const story::Exhibits all = exhibit::gather();
  return all;
}

} // namespace katascope::snail

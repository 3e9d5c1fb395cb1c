#include "core/diamond/story/Exhibits.h"

#include "core/diamond/story/Judge.h"

namespace katascope::diamond {
namespace exhibit {

// Not in a nameless namespace, which would hide the exhibits that it declares.
static story::Exhibits gather() // NOLINT(misc-use-anonymous-namespace)
{
  return story::exhibitsOf<Judge>(
      "diamond",
      {KATASCOPE_EXHIBIT(stub), KATASCOPE_EXHIBIT(literalA), KATASCOPE_EXHIBIT(literalB),
       KATASCOPE_EXHIBIT(literalC), KATASCOPE_EXHIBIT(pulledApart), KATASCOPE_EXHIBIT(tips),
       KATASCOPE_EXHIBIT(spacedRows), KATASCOPE_EXHIBIT(spacedD), KATASCOPE_EXHIBIT(gapsFromWidth),
       KATASCOPE_EXHIBIT(walls), KATASCOPE_EXHIBIT(signedFloors), KATASCOPE_EXHIBIT(derivedLetter),
       KATASCOPE_EXHIBIT(oneLoop), KATASCOPE_EXHIBIT(namedEnds), KATASCOPE_EXHIBIT(oneShape)});
}

} // namespace exhibit

const story::Exhibits& exhibits() {
  static const story::Exhibits all = exhibit::gather();
  return all;
}

} // namespace katascope::diamond

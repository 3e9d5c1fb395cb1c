#include "core/poker/story/Exhibits.h"

#include "core/poker/story/Judge.h"

namespace katascope::poker {
namespace exhibit {

// Not in a nameless namespace, which would hide the exhibits that it declares.
static story::Exhibits gather() // NOLINT(misc-use-anonymous-namespace)
{
  return story::exhibitsOf<Judge>(
      "poker", {KATASCOPE_EXHIBIT(stub), KATASCOPE_EXHIBIT(alwaysHighCard),
                KATASCOPE_EXHIBIT(threeCardsArePair), KATASCOPE_EXHIBIT(doubleLoop),
                KATASCOPE_EXHIBIT(countMatches), KATASCOPE_EXHIBIT(oneMoreBranch),
                KATASCOPE_EXHIBIT(countByValue), KATASCOPE_EXHIBIT(countTheCounts),
                KATASCOPE_EXHIBIT(countByKey), KATASCOPE_EXHIBIT(groupsByKey),
                KATASCOPE_EXHIBIT(flushBySuit), KATASCOPE_EXHIBIT(straightWithFlag),
                KATASCOPE_EXHIBIT(adjacentPairs), KATASCOPE_EXHIBIT(bothAtOnce),
                KATASCOPE_EXHIBIT(aceLowAndFiveCards)});
}

} // namespace exhibit

const story::Exhibits& exhibits() {
  static const story::Exhibits all = exhibit::gather();
  return all;
}

} // namespace katascope::poker

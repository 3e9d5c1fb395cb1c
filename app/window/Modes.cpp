#include "app/window/Modes.h"

#include "app/window/ExplorePage.h"
#include "app/window/check/CheckPage.h"
#include "app/window/story/StoryPage.h"

#include <array>

namespace katascope {
namespace {

template <typename Page>
ModePage* createPage(const Kata& kata, Preferences& preferences) {
  return new Page(kata, preferences);
}

} // namespace

std::span<const Mode> allModes() {
  static const std::array modes{
      Mode{exploreMode, ModePage::tr("Explore"), createPage<ExplorePage>},
      Mode{storyMode, ModePage::tr("Story"), StoryPage::create},
      Mode{QStringLiteral("check"), ModePage::tr("Check"), createPage<CheckPage>},
  };
  return modes;
}

} // namespace katascope

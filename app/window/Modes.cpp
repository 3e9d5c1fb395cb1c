#include "app/window/Modes.h"

#include "app/window/check/CheckPage.h"
#include "app/window/explore/ExplorePage.h"
#include "app/window/practice/PracticePage.h"
#include "app/window/story/StoryPage.h"

#include <array>

namespace katascope {
namespace {

ModePage* createExplorePage(const Kata& kata, Preferences& preferences) {
  return new ExplorePage(kata, preferences);
}

ModePage* createPracticePage(const Kata& kata, Preferences& preferences) {
  return new PracticePage(kata, preferences);
}

ModePage* createCheckPage(const Kata& kata, Preferences& preferences) {
  if (kata.info.check == nullptr) {
    return new EmptyPage(ModePage::tr("This kata has no check."), preferences);
  }
  return new CheckPage(kata, preferences);
}

} // namespace

std::span<const Mode> allModes() {
  static const std::array modes{
      Mode{exploreMode, ModePage::tr("Explore"), createExplorePage},
      Mode{storyMode, ModePage::tr("Story"), StoryPage::create},
      Mode{practiseMode, ModePage::tr("Practise"), createPracticePage},
      Mode{QStringLiteral("check"), ModePage::tr("Check"), createCheckPage},
  };
  return modes;
}

} // namespace katascope

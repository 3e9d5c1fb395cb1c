#include "app/window/PageStack.h"

#include "app/slides/Stories.h"
#include "app/window/Modes.h"
#include "app/window/challenge/ChallengePage.h"
#include "app/window/dojo/DojoPage.h"
#include "app/window/explore/ExplorePage.h"
#include "app/window/practice/PracticePage.h"
#include "app/window/story/StoryPage.h"
#include "app/window/trace/TracePage.h"

#include <QSettings>

namespace katascope {
namespace {

constexpr QLatin1StringView kataKey("window/kata");
constexpr QLatin1StringView modeKey("window/mode");

} // namespace

PageStack::PageStack(Preferences& preferences, QWidget* parent)
    : QStackedWidget(parent), preferences_(preferences) {}

ModePage* PageStack::page() const {
  return qobject_cast<ModePage*>(currentWidget());
}

void PageStack::restore() {
  const QSettings settings;
  turnToIds(settings.value(kataKey).toString(), settings.value(modeKey).toString());
}

void PageStack::store() {
  storePlace();
  for (const auto& [place, shown] : pages_) {
    shown->store();
  }
}

void PageStack::storePlace() const {
  QSettings settings;
  settings.setValue(kataKey, allKatas()[kata_].info.id);
  settings.setValue(modeKey, allModes()[mode_].id);
}

KataModel& PageStack::explore() {
  return dynamic_cast<ExplorePage&>(turnToMode(exploreMode)).model();
}

ModePage& PageStack::turnToMode(const QString& id) {
  turnToIds(allKatas()[kata_].info.id, id);
  return *page();
}

void PageStack::replaceStory(const SharedStory& before, const StorySpec& edited, Step step) {
  // The page on show goes first, or the story's panel would hide meanwhile, and lose the keyboard.
  page()->replaceStory(before, edited, step);
  for (const auto& [place, other] : pages_) {
    if (other != page()) {
      other->replaceStory(before, edited, step);
    }
  }
}

void PageStack::setTalkOpen(bool open) {
  isTalkOpen_ = open;
  for (const auto& [place, one] : pages_) {
    one->setTalkOpen(open);
  }
}

void PageStack::turnTo(int kata, int mode) {
  kata_ = kata;
  mode_ = mode;
  ModePage*& wanted = pages_[{kata, mode}];
  if (!wanted) {
    wanted = allModes()[mode].createPage(allKatas()[kata], preferences_);
    adopt(wanted);
  }
  // The first page is stored only at the end, which spares the start a write to the disk.
  if (pages_.size() > 1) {
    storePlace();
  }
  bringForward(wanted);
}

void PageStack::visit(ModePage* visitor) {
  if (page() == nullptr) {
    restore();
  }
  adopt(visitor);
  bringForward(visitor);
  visitor_ = visitor;
}

TracePage& PageStack::visitTrace(const std::optional<TraceSubject>& subject) {
  auto* page = new TracePage(subject, preferences_);
  visit(page);
  return *page;
}

void PageStack::visitDojo(const QStringList& paths) {
  visit(new DojoPage(paths, preferences_));
}

void PageStack::bringForward(ModePage* wanted) {
  // Or the window could be no narrower than the widest of all its pages.
  for (const auto& [place, one] : pages_) {
    const auto policy = one == wanted ? QSizePolicy::Preferred : QSizePolicy::Ignored;
    one->setSizePolicy(policy, policy);
  }
  setCurrentWidget(wanted);
  wanted->takeFocus(Qt::OtherFocusReason);
  emit turned(wanted);
  if (ModePage* left = std::exchange(visitor_, nullptr)) {
    left->store();
    removeWidget(left);
    left->deleteLater();
  }
}

void PageStack::showSlide(const SlideSpec& spec, std::optional<Step> step) {
  if (const auto* kata = std::get_if<KataSpec>(&spec.content)) {
    turnToIds(kata->kata, exploreMode);
  } else if (const auto* story = std::get_if<StorySpec>(&spec.content)) {
    showStory(*story);
  } else if (std::holds_alternative<TraceSpec>(spec.content)) {
    visitTrace();
  } else if (const auto* challenge = std::get_if<ChallengeSpec>(&spec.content)) {
    visit(new ChallengePage(*challenge, preferences_));
  } else if (const auto* board = std::get_if<DojoSpec>(&spec.content)) {
    visit(new DojoPage(*board, preferences_));
  } else {
    return;
  }
  page()->showSlide(spec, step);
}

void PageStack::adopt(ModePage* page) {
  connect(page, &ModePage::slideRequested, this, &PageStack::showSlide);
  connect(page, &ModePage::noticed, this, &PageStack::noticed);
  connect(page, &ModePage::visitRequested, this, &PageStack::visit);
  connect(page, &ModePage::leaveRequested, this, [this] { turnTo(kata_, mode_); });
  connect(page, &ModePage::liveShowRequested, this, &PageStack::liveShowRequested);
  connect(page, &ModePage::talkMade, this, &PageStack::talkMade);
  connect(page, &ModePage::practiceRequested, this, [this](const QString& folder) {
    dynamic_cast<PracticePage&>(turnToMode(practiseMode)).open(folder);
  });
  addWidget(page);
  page->setTalkOpen(isTalkOpen_);
}

// A story that has no kata is shown under whichever kata is in front.
void PageStack::showStory(const StorySpec& spec) {
  const Kata* own = kataOf(*storyOf(spec).value());
  turnToIds((own ? *own : allKatas()[kata_]).info.id, storyMode);
  ModePage* before = page();
  if (const auto* told = qobject_cast<StoryPage*>(before);
      told == nullptr || told->spec() != spec) {
    before->store();
    before->deleteLater();
    adopt(pages_[{kata_, mode_}] = new StoryPage(spec, allKatas()[kata_], preferences_,
                                                 told ? told->usersOwn() : std::nullopt));
    turnTo(kata_, mode_);
  }
}

void PageStack::turnToIds(const QString& kata, const QString& mode) {
  const Kata* found = findKata(kata).value_or(allKatas().data());
  const auto named = std::ranges::find(allModes(), mode, &Mode::id);
  turnTo(static_cast<int>(found - allKatas().data()),
         named == allModes().end() ? 0 : static_cast<int>(named - allModes().begin()));
}

} // namespace katascope

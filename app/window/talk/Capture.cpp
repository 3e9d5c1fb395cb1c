#include "app/window/talk/Capture.h"

#include "app/files/Files.h"
#include "app/slides/Stories.h"

#include <QFileInfo>

namespace katascope {
namespace {

std::optional<QString> expectOf(const SolvedInput& solvedInput) {
  constexpr std::size_t mostCharacters = 10'000;
  const std::string answer = solvedInput.answer();
  const auto startsCharacter = [](char byte) { return (byte & 0xC0) != 0x80; };
  if (std::cmp_greater(std::ranges::count_if(answer, startsCharacter), mostCharacters)) {
    return std::nullopt;
  }
  return QString::fromStdString(answer);
}

Result<TalkSlide> captured(SlideSpec spec, Job& job) {
  for (StorySpec* told : spec.stories()) {
    if (!told->opened) {
      continue;
    }
    const QString name =
        isStoryFile(told->story) ? QFileInfo(told->story).completeBaseName() : told->story;
    story::Story shown = *shownPartOf(told->opened);
    if (!std::holds_alternative<DojoSpec>(spec.content)) {
      colourStory(shown, job.cancellation());
    }
    *told = {shown.who.empty() ? name : QString::fromStdString(shown.who),
             std::make_shared<const story::Story>(std::move(shown))};
  }
  const auto* kata = std::get_if<KataSpec>(&spec.content);
  if (kata && kata->input.text->size() > maxTalkBytes) {
    return talkTooLarge();
  }
  return buildOwnSteps(spec, job).map([&](const BuiltSlide& built) {
    spec.range =
        std::holds_alternative<DojoSpec>(spec.content) ? std::nullopt : std::optional(built.range);
    return TalkSlide{.spec = spec,
                     .expect = built.solvedInput ? expectOf(*built.solvedInput) : std::nullopt};
  });
}

} // namespace

void Capture::take(SlideSpec spec, Taken taken) {
  enqueue([this, spec = std::move(spec), taken = std::move(taken)] {
    background_.start([spec](Job& job) { return captured(spec, job); },
                      [this, taken](const Result<TalkSlide>& slide) {
                        taken(slide);
                        endTurn();
                      });
  });
}

void Capture::afterwards(std::function<void()> action) {
  enqueue([this, action = std::move(action)] {
    endTurn();
    action();
  });
}

void Capture::enqueue(const std::function<void()>& turn) {
  queue_.push_back(turn);
  if (queue_.size() == 1) {
    turn();
  }
}

void Capture::endTurn() {
  queue_.pop_front();
  if (!queue_.empty()) {
    // A copy, since the turn may end itself.
    const std::function<void()> turn = queue_.front();
    turn();
  }
}

} // namespace katascope

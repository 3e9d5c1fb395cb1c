#include "app/talks/TalkStories.h"

#include "app/talks/TalkLayout.h"
#include "core/kata/Text.h"
#include "core/story/StoryFile.h"

#include <QCryptographicHash>

#include <mutex>

namespace katascope {
namespace {

/// Indented for its place in a talk. It is kept while the story lasts, since a talk is written at
/// every edit to see that it fits.
std::shared_ptr<const std::string> textInTalk(const SharedStory& story) {
  static std::mutex mutex;
  static std::map<SharedStory::weak_type, std::shared_ptr<const std::string>, std::owner_less<>>
      known;
  const std::scoped_lock lock(mutex);
  std::erase_if(known, [](const auto& entry) { return entry.first.expired(); });
  auto& text = known[story];
  if (!text) {
    const std::string whole = story::storyText(*story);
    const std::vector<std::string_view> lines = splitLines(whole);
    text = std::make_shared<const std::string>(join({lines.begin(), lines.end()}, "\n    "));
  }
  return text;
}

} // namespace

TalkStories readTalkStories(JsonFields& talk, Warnings& warnings) {
  TalkStories stories;
  for (const auto& entry : talk.object("stories").items()) {
    const std::string place = "In the story " + quote(entry.key()) + ": ";
    auto reading = story::readStory(entry.value());
    if (!reading) {
      talk.fail({place + reading.error().message});
      break;
    }
    for (const Diagnostic& warning : reading->warnings) {
      warnings.push_back({place + warning.message});
    }
    if (reading->story.title.empty()) {
      reading->story.title = entry.key();
    }
    stories.push_back(
        {wholeText(entry.key()), std::make_shared<const story::Story>(std::move(reading->story))});
  }
  return stories;
}

QString digestOf(const SharedStory& story) {
  return QString::fromLatin1(
      QCryptographicHash::hash(*textInTalk(story), QCryptographicHash::Sha256).toHex());
}

TalkStories storiesIn(const Talk& talk) {
  TalkStories stories;
  for (const TalkSlide& slide : talk.slides) {
    for (const StorySpec* spec : slide.spec.stories()) {
      if (spec->opened) {
        stories.push_back(*spec);
      }
    }
  }
  stories.insert(stories.end(), talk.spareStories.begin(), talk.spareStories.end());
  return stories;
}

NamedStories::NamedStories(const Talk& talk) {
  std::set<std::string> taken;
  for (const TalkSlide& slide : talk.slides) {
    for (const StorySpec* spec : slide.spec.stories()) {
      if (!spec->opened) {
        taken.insert(spec->story.toStdString());
      }
    }
  }
  for (const StorySpec& spec : storiesIn(talk)) {
    if (names_.contains(spec.opened)) {
      continue;
    }
    const auto text = textInTalk(spec.opened);
    const std::string stem = spec.story.toStdString();
    const auto same = std::ranges::find_if(written_, [&](const auto& entry) {
      return entry.first.starts_with(stem) && *entry.second == *text;
    });
    if (same != written_.end()) {
      names_[spec.opened] = same->first;
      continue;
    }
    std::string name = stem;
    for (int number = 2; !taken.insert(name).second; ++number) {
      name = stem + '-' + std::to_string(number);
    }
    names_[spec.opened] = name;
    written_.emplace_back(name, text);
  }
}

std::string NamedStories::addedTo(std::string talk) const {
  if (isEmpty()) {
    return talk;
  }
  talk.resize(talk.rfind("\n}"));
  const char* before = ",\n  \"stories\": {\n    ";
  for (const auto& [name, text] : written_) {
    talk.append(std::exchange(before, ",\n    "))
        .append(Json(name).dump())
        .append(": ")
        .append(*text);
  }
  return talk + "\n  }\n}\n";
}

} // namespace katascope

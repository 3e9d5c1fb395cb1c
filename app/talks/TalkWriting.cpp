#include "app/talks/StorySlideKeys.h"
#include "app/talks/TalkFile.h"
#include "app/talks/TalkLayout.h"
#include "app/talks/TalkStories.h"
#include "app/talks/TalkTraces.h"
#include "core/kata/Text.h"
#include "core/trace/TraceFile.h"

namespace katascope {
namespace {

bool isPaced(const TalkSlide& slide) {
  return slide.spec.isText() ? slide.spec.reveals : slide.spec.asks;
}

int formatNeededBy(const TalkSlide& slide) {
  const auto* kata = std::get_if<KataSpec>(&slide.spec.content);
  if ((kata != nullptr && kata->panes.language != Panes::ownLanguage) ||
      std::holds_alternative<TraceSpec>(slide.spec.content) ||
      std::holds_alternative<ChallengeSpec>(slide.spec.content) ||
      std::holds_alternative<DojoSpec>(slide.spec.content) || slide.spec.view != StoryView() ||
      slide.spec.timer) {
    return 3;
  }
  return isPaced(slide) || (slide.spec.isText() && std::get<TextSpec>(slide.spec.content).images)
             ? 2
             : 1;
}

void addUnlessEmpty(Json& object, const char* key, const QString& text) {
  katascope::addUnlessEmpty(object, key, text.toStdString());
}

void addRange(Json& object, const char* key, const SlideSpec& spec) {
  if (spec.range) {
    object[key] = {spec.range->first.index + firstNumberOf(spec),
                   spec.range->last.index + firstNumberOf(spec)};
  }
}

void addContent(Json& object, const TextSpec& text, const TalkSlide& /*slide*/) {
  object["title"] = text.title.toStdString();
  addUnlessEmpty(object, "text", text.text);
}

void addPanes(Json& object, const Panes& panes) {
  if (panes.language != Panes::ownLanguage) {
    object["language"] = panes.language;
  }
  if (!panes.code) {
    object["code"] = false;
  }
  if (!panes.variables) {
    object["variables"] = false;
  }
}

void addContent(Json& object, const TraceSpec& trace, const TalkSlide& slide) {
  object["trace"] = trace.name.toStdString();
  addPanes(object, {trace.panes.code, trace.panes.variables});
  addRange(object, "steps", slide.spec);
}

void addContent(Json& object, const KataSpec& kata, const TalkSlide& slide) {
  object["kata"] = kata.kata.toStdString();
  object["input"] = *kata.input.text;
  Json options = kata.input.options;
  addOtherKeys(options, slide.otherOptions);
  if (!options.empty()) {
    object["options"] = std::move(options);
  }
  addPanes(object, kata.panes);
  if (const auto& checked = kata.checked) {
    object["checkedAnswer"] = {{"expected", checked->expected},
                               {"actual", checked->actual},
                               {"message", checked->message},
                               {"answered", checked->isAnswer}};
    addOtherKeys(object["checkedAnswer"], slide.otherCheckedKeys);
  }
  addRange(object, "steps", slide.spec);
}

Json slideJson(const TalkSlide& slide, const NamedStories& names) {
  Json object = Json::object();
  addUnlessEmpty(object, "title", slide.name);
  std::visit(
      [&](const auto& content) {
        if constexpr (requires { addContent(object, content, slide); }) {
          addContent(object, content, slide);
        } else {
          addStoryKeys(object, slide.spec, names);
          addRange(object, firstNumberOf(slide.spec) == 1 ? "chapters" : "steps", slide.spec);
        }
      },
      slide.spec.content);
  if (const auto& timer = slide.spec.timer) {
    object["timer"]["minutes"] = numberJson(timer->minutes);
    if (timer->turn) {
      object["timer"]["turn"] = numberJson(*timer->turn);
    }
  }
  if (isPaced(slide)) {
    object[pacingKeyOf(slide.spec)] = true;
  }
  addUnlessEmpty(object, "notes", slide.spec.notes);
  if (slide.expect) {
    object["expect"] = slide.expect->toStdString();
  }
  addOtherKeys(object, slide.otherKeys);
  return object;
}

bool hasKey(const OtherKeys& keys, const char* key) {
  return std::ranges::count(keys, key, &OtherKeys::value_type::first) > 0;
}

/// Those that mean nothing on such a slide in an older format.
std::vector<const char*> keysOfFormat3(const SlideSpec& spec) {
  if (spec.isText()) {
    return {"trace", "dojo", "timer"};
  }
  if (std::holds_alternative<StorySpec>(spec.content)) {
    return {"view", "compare", "test", "try"};
  }
  return std::vector<const char*>(std::holds_alternative<KataSpec>(spec.content) ? 1 : 0,
                                  "language");
}

/// Refuses an older talk whose own keys would get a meaning in this format.
Result<void> checkUpgrade(const Talk& talk, int format, const NamedStories& names) {
  for (const char* key : {"stories", "images", format >= 3 ? "traces" : "images"}) {
    if (hasKey(talk.otherKeys, key)) {
      return refuse("This talk has a key " + quote(key) + " of its own, which format " +
                    std::to_string(format) + " needs.");
    }
  }
  for (int index = 0; index < talk.slideCount(); ++index) {
    const TalkSlide& slide = talk.slides[index];
    for (const char* newKey :
         format >= 3 ? keysOfFormat3(slide.spec) : std::vector<const char*>()) {
      if (hasKey(slide.otherKeys, newKey)) {
        return Failure(inSlide(
            index, {"It has a key " + quote(newKey) + " of its own, which format 3 needs."}));
      }
    }
    const std::string key = pacingKeyOf(slide.spec);
    const Json value =
        slide.otherKeys.empty() ? Json() : slideJson(slide, names).value(key, Json());
    if (!value.is_boolean() && !value.is_null()) {
      return Failure(inSlide(index, {"It has a key " + quote(key) +
                                     " of its own, which in format 2 must be true or false."}));
    }
  }
  return {};
}

} // namespace

Result<std::string> writeTalk(const Talk& talk) {
  if (talk.slideCount() > maxTalkSlides) {
    return talkTooLong();
  }
  const NamedStories stories(talk);
  int format = stories.isEmpty() && talk.spareImages.empty() ? 1 : 2;
  const TalkTraces traces = tracesIn(talk);
  format = traces.empty() ? format : 3;
  for (const TalkSlide& slide : talk.slides) {
    format = std::max(format, formatNeededBy(slide));
  }
  if (const auto upgradable = format == 1 ? Result<void>() : checkUpgrade(talk, format, stories);
      !upgradable) {
    return Failure(upgradable.error());
  }
  Json object{{"format", format}};
  addUnlessEmpty(object, "title", talk.title);
  addUnlessEmpty(object, "theme", talk.theme);
  addOtherKeys(object, talk.otherKeys);
  Json& slides = object["slides"] = Json::array();
  std::size_t inputBytes = 0;
  for (const TalkSlide& slide : talk.slides) {
    const auto* kata = std::get_if<KataSpec>(&slide.spec.content);
    inputBytes += kata ? kata->input.text->size() : 0;
    if (inputBytes > maxTalkBytes) {
      return talkTooLarge();
    }
    slides.push_back(slideJson(slide, stories));
    if (const auto* traced = std::get_if<TraceSpec>(&slide.spec.content)) {
      slides.back()["trace"] =
          std::ranges::find(traces, traced->trace, &TraceSpec::trace)->name.toStdString();
    }
  }
  for (const TraceSpec& traced : traces) {
    object["traces"][traced.name.toStdString()] = traceJson(*traced.trace);
  }
  for (const auto& [name, base64] : talk.images()) {
    object["images"][name.toStdString()] = base64.toStdString();
  }
  std::string bytes = stories.addedTo(writeDocument(object, talkDocument()));
  if (bytes.size() > maxTalkBytes) {
    return talkTooLarge();
  }
  return bytes;
}

} // namespace katascope

#include "app/talks/TalkFile.h"

#include "app/files/Decoding.h"
#include "app/talks/StorySlideKeys.h"
#include "app/talks/TalkStories.h"
#include "app/talks/TalkTraces.h"
#include "core/kata/Listing.h"
#include "core/kata/Text.h"
#include "core/kata/json/JsonFields.h"
#include "core/trace/TraceFile.h"

namespace katascope {
namespace {

const DocumentKind talkDocument{
    "talk", "slides", "Slide", {{"slides", 2}, {"images", 1}, {"traces", 3}}};

QString textAt(JsonFields& fields, const char* key) {
  // fromStdString() would take a U+FEFF at the start for a byte-order mark.
  return QString::fromStdString(' ' + fields.text(key).value_or("")).mid(1);
}

/// The key of format 2 that holds back a slide's answers or items.
const char* pacingKeyOf(const SlideSpec& spec) {
  return spec.isText() ? "reveal" : "ask";
}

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

std::string readLanguage(JsonFields& fields) {
  std::string language = lowered(trim(fields.text("language").value_or(Panes::ownLanguage)));
  if (!isListingLanguage(language)) {
    std::vector<std::string> ids;
    for (const ListingLanguage& known : listingLanguages()) {
      ids.emplace_back(known.id);
    }
    fields.failOn("language", language, "one of: " + join(ids, ", "));
  }
  return language;
}

void readKata(JsonFields& fields, const KataInfo& kata, int format, TalkSlide& slide) {
  KataSpec spec{kata.id, {shareText(fields.requiredText("input"))}};
  JsonFields options(fields.object("options"));
  for (const OptionSpec& option : kata.options) {
    if (const auto value = options.text(option.key.c_str())) {
      spec.input.options[option.key] = *value;
    }
  }
  fields.adopt(options);
  if (const auto valid = completeOptions(kata.options, spec.input.options); !valid) {
    fields.fail(valid.error());
  }
  spec.panes = {fields.flag("code").value_or(true), fields.flag("variables").value_or(true)};
  if (format >= 3) {
    spec.panes.language = readLanguage(fields);
  }
  if (fields.has("checkedAnswer")) {
    JsonFields checked(fields.object("checkedAnswer"));
    spec.checked = {checked.requiredText("expected"), checked.requiredText("actual"),
                    checked.text("message").value_or(""), checked.flag("answered").value_or(true)};
    slide.otherCheckedKeys = checked.rest();
    fields.adopt(checked);
  }
  slide.spec = {std::move(spec), fields.range("steps", 0)};
  const bool expects = fields.has("expect");
  const QString expect = textAt(fields, "expect");
  slide.expect = expects ? std::optional(expect) : std::nullopt;
  slide.otherOptions = options.rest();
}

SlideSpec readTraceSlide(JsonFields& fields, const TalkTraces& traces) {
  const QString name = textAt(fields, "trace");
  const auto found = std::ranges::find(traces, name, &TraceSpec::name);
  if (found == traces.end()) {
    fields.failOn("trace", name.toStdString(), R"(a name in the talk's "traces")");
    return {};
  }
  const Panes panes{fields.flag("code").value_or(true), fields.flag("variables").value_or(true)};
  return {TraceSpec{name, found->trace, panes}, fields.range("steps", 0)};
}

std::optional<Timer> readTimer(JsonFields& slide) {
  const Json& value = slide.take("timer");
  if (value.is_null()) {
    return std::nullopt;
  }
  JsonFields fields(value);
  const Json& minutes = fields.take("minutes");
  const Json& turn = fields.take("turn");
  const auto isLength = [](const Json& one) {
    return one.is_number() && one > 0 && one <= Timer::mostMinutes;
  };
  if (!isLength(minutes) || (!turn.is_null() && !isLength(turn)) || !fields.rest().empty()) {
    slide.failOn("timer", value, R"(such as {"minutes": 25, "turn": 5}, with up to 1,440 minutes)");
    return std::nullopt;
  }
  return Timer{minutes.get<double>(),
               turn.is_null() ? std::nullopt : std::optional(turn.get<double>())};
}

Result<TalkSlide> readSlide(const Json& value, const TalkVocabulary& vocabulary,
                            const TalkStories& stories, const TalkTraces& traces, int format) {
  JsonFields fields(value);
  TalkSlide slide;
  const auto fail = [&](const Diagnostic& fault) { fields.fail(fault); };
  const StoryFinder findStory = [&](const QString& name) {
    const auto own = std::ranges::find(stories, name, &StorySpec::story);
    return own != stories.end()
               ? Result<StorySpec>(*own)
               : vocabulary.findStory(name.trimmed()).map([](const QString& spelt) {
                   return StorySpec{spelt};
                 });
  };
  if (fields.has("kata") && fields.has("story")) {
    return refuse(R"(It has both "kata" and "story". A slide shows one or the other.)");
  }
  if (fields.has("kata")) {
    slide.name = textAt(fields, "title");
    vocabulary.findKata(textAt(fields, "kata").trimmed())
        .map([&](const KataInfo* kata) { readKata(fields, *kata, format, slide); })
        .or_else(fail);
  } else if (fields.has("story")) {
    slide.name = textAt(fields, "title");
    slide.spec = readStorySlide(fields, findStory, format);
  } else if (format >= 3 && fields.has("dojo")) {
    slide.name = textAt(fields, "title");
    slide.spec = readBoardSlide(fields, findStory);
  } else if (format >= 3 && fields.has("trace")) {
    slide.name = textAt(fields, "title");
    slide.spec = readTraceSlide(fields, traces);
  } else if (fields.has("title") || fields.has("text")) {
    slide.spec.content = TextSpec{textAt(fields, "title"), textAt(fields, "text")};
  } else {
    return refuse(
        quote(value.dump()) +
        R"( is not a slide. A slide is an object with "kata", "story", "trace", "dojo", "title" or "text".)");
  }
  slide.spec.notes = textAt(fields, "notes");
  if (format >= 2) {
    (slide.spec.isText() ? slide.spec.reveals : slide.spec.asks) =
        fields.flag(pacingKeyOf(slide.spec)).value_or(false);
  }
  slide.spec.timer = format >= 3 && slide.spec.canHaveTimer() ? readTimer(fields) : std::nullopt;
  slide.otherKeys = fields.rest();
  if (fields.fault()) {
    return Failure(*fields.fault());
  }
  return slide;
}

Images readImages(JsonFields& talk) {
  Images images;
  for (const auto& image : talk.object("images").items()) {
    if (!image.value().is_string()) {
      talk.fail({"The image " + quote(image.key()) + " must be text in base 64."});
      break;
    }
    images[QString::fromStdString(' ' + image.key()).mid(1)] =
        QByteArray::fromStdString(image.value().get_ref<const std::string&>());
  }
  return images;
}

/// Each goes to the slides that name it.
void shareOut(const Images& images, Talk& talk) {
  for (TalkSlide& slide : talk.slides) {
    if (auto* text = std::get_if<TextSpec>(&slide.spec.content)) {
      text->images = imagesNamedIn(text->text, images);
    }
  }
  std::ranges::set_difference(images, talk.images(),
                              std::inserter(talk.spareImages, talk.spareImages.end()));
}

QString readTheme(JsonFields& fields, const QStringList& themes) {
  QString theme = textAt(fields, "theme").trimmed().toLower();
  if (!theme.isEmpty() && !themes.contains(theme)) {
    fields.failOn("theme", theme.toStdString(), "one of: " + themes.join(u", ").toStdString());
  }
  return theme;
}

Result<TalkReading> readTalkObject(const Json& object, const TalkVocabulary& vocabulary) {
  Warnings warnings;
  JsonFields fields(object);
  const int format = fields.format(talkFormat, talkDocument);
  const TalkStories stories = format >= 2 ? readTalkStories(fields, warnings) : TalkStories();
  const TalkTraces traces = format >= 3 ? readTalkTraces(fields) : TalkTraces();
  const Images images = format >= 2 ? readImages(fields) : Images();
  Talk talk{textAt(fields, "title"), readTheme(fields, vocabulary.themes)};
  const Json& slides = fields.take("slides");
  if (slides.is_null() && fields.has("chapters")) {
    fields.fail({"This is a story, not a talk. Use \"show story\" or \"export story\", with a name "
                 "that ends in .story."});
  } else if (!slides.is_array()) {
    fields.failOn("slides", slides, "a list in square brackets");
  }
  if (fields.fault()) {
    return Failure(*fields.fault());
  }
  if (slides.size() > maxTalkSlides) {
    return talkTooLong();
  }
  talk.otherKeys = fields.rest();
  std::ranges::move(warningsOn(talk.otherKeys, "key"), std::back_inserter(warnings));
  for (const Json& value : slides) {
    auto slide = readSlide(value, vocabulary, stories, traces, format);
    if (!slide) {
      return Failure(inSlide(talk.slideCount(), slide.error()));
    }
    for (const Warnings& own :
         {warningsOn(slide->otherKeys, "key"), warningsOn(slide->otherOptions, "option"),
          warningsOn(slide->otherCheckedKeys, "key")}) {
      for (const Diagnostic& warning : own) {
        warnings.push_back(inSlide(talk.slideCount(), warning));
      }
    }
    talk.slides.push_back(std::move(*slide));
  }
  if (format >= 2) {
    shareOut(images, talk);
  }
  const TalkStories shown = storiesIn(talk);
  std::ranges::copy_if(stories, std::back_inserter(talk.spareStories),
                       [&](const StorySpec& one) { return std::ranges::count(shown, one) == 0; });
  const TalkTraces traced = tracesIn(talk);
  std::ranges::copy_if(traces, std::back_inserter(talk.spareTraces),
                       [&](const TraceSpec& one) { return std::ranges::count(traced, one) == 0; });
  return TalkReading{std::move(talk), std::move(warnings)};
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

Result<TalkReading> parseTalk(std::string bytes, const TalkVocabulary& vocabulary) {
  if (bytes.size() > maxTalkBytes) {
    return talkTooLarge();
  }
  return readText(sourceOf(std::move(bytes))).and_then([&](const std::string& text) {
    return parseDocument(text, talkDocument).and_then([&](const Json& object) {
      return readTalkObject(object, vocabulary);
    });
  });
}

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
  std::string bytes = stories.addedTo(writeDocument(object, talkDocument));
  if (bytes.size() > maxTalkBytes) {
    return talkTooLarge();
  }
  return bytes;
}

} // namespace katascope

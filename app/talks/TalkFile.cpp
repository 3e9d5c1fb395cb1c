#include "app/talks/TalkFile.h"

#include "app/files/Decoding.h"
#include "app/talks/StorySlideKeys.h"
#include "app/talks/TalkLayout.h"
#include "app/talks/TalkStories.h"
#include "app/talks/TalkTraces.h"
#include "core/kata/Listing.h"
#include "core/kata/Text.h"
#include "core/kata/json/JsonFields.h"

namespace katascope {
namespace {

QString textAt(JsonFields& fields, const char* key) {
  return wholeText(fields.textOrEmpty(key));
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
                    checked.textOrEmpty("message"), checked.flag("answered").value_or(true)};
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
    const auto kata = vocabulary.findKata(textAt(fields, "kata").trimmed());
    kata ? readKata(fields, **kata, format, slide) : fields.fail(kata.error());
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
    images[wholeText(image.key())] =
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
  const int format = fields.format(talkFormat, talkDocument());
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

} // namespace

Result<TalkReading> parseTalk(std::string bytes, const TalkVocabulary& vocabulary) {
  if (bytes.size() > maxTalkBytes) {
    return talkTooLarge();
  }
  return readText(sourceOf(std::move(bytes))).and_then([&](const std::string& text) {
    return parseDocument(text, talkDocument()).and_then([&](const Json& object) {
      return readTalkObject(object, vocabulary);
    });
  });
}

} // namespace katascope

#include "app/models/talk/TalkReader.h"

#include "app/models/talk/JsonFields.h"
#include "app/models/talk/TalkOutline.h"
#include "core/kata/Text.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace katascope {
namespace {

Result<QJsonObject> parseObject(const std::string& json) {
  const auto refuseAt = [&](TextSpan span, const std::string& cause) {
    const TalkOutline before = outlineOf(std::string_view(json).substr(0, span.offset));
    return refuse(json, span,
                  before.endsInSlide ? inSlide(before.slides - 1, {cause}).message : cause);
  };
  if (trim(json).empty()) {
    return refuse("The file is empty.");
  }
  const TalkOutline outline = outlineOf(json);
  if (outline.slides > maxTalkSlides) {
    return talkTooLong();
  }
  QJsonParseError error{};
  const QJsonDocument document =
      QJsonDocument::fromJson(QByteArray::fromRawData(json.data(), std::ssize(json)), &error);
  if (error.error != QJsonParseError::NoError) {
    const std::size_t offset = std::min<std::size_t>(std::max(0, error.offset - 1), json.size());
    return refuseAt({offset, 0},
                    "A talk is JSON, and this is not: " + error.errorString().toStdString() + ".");
  }
  if (!document.isObject()) {
    return refuse(R"(This is a list, not a talk. A talk begins {"format": 1, "slides": [.)");
  }
  if (const auto key = outline.repeatedKey) {
    return refuseAt(*key, quote(key->in(json)) + " is given twice. Keep one.");
  }
  // Qt drops U+FEFF from the start of a string, as a byte-order mark, unless it is escaped.
  if (constexpr const char* marked = "\"\xEF\xBB\xBF";
      json.find(marked) != std::string_view::npos) {
    QByteArray escaped(json.data(), static_cast<qsizetype>(json.size()));
    return QJsonDocument::fromJson(escaped.replace(marked, "\"\\ufeff")).object();
  }
  return document.object();
}

void warnOfOthers(const QJsonObject& others, const std::string& kind, Warnings& warnings) {
  if (!others.isEmpty()) {
    const std::string more =
        others.size() > 1 ? ", like " + grouped(others.size() - 1) + " more," : "";
    warnings.push_back({"The " + kind + " " + quote(others.begin().key().toStdString()) + more +
                        " means nothing here. It is kept, and not used."});
  }
}

void readKata(JsonFields& fields, const KataInfo& kata, TalkSlide& slide) {
  KataSpec spec{kata.id, {}};
  if (!fields.has("input")) {
    fields.failOn("input", {}, "text in double quotes");
  }
  spec.input.text = shareText(fields.text("input").value_or(QString()).toStdString());
  JsonFields options(fields.object("options").value_or(QJsonObject()));
  for (const OptionSpec& option : kata.options) {
    if (const auto value = options.text(option.key.c_str())) {
      spec.input.options[option.key] = value->toStdString();
    }
  }
  if (options.fault()) {
    fields.fail(*options.fault());
  } else if (const auto valid = completeOptions(kata.options, spec.input.options); !valid) {
    fields.fail(valid.error());
  }
  spec.panes = {fields.flag("code").value_or(true), fields.flag("variables").value_or(true)};
  slide.spec = {std::move(spec), fields.range("steps", 0)};
  slide.expect = fields.text("expect");
  slide.otherOptions = options.rest();
}

Result<TalkSlide> readSlide(const QJsonValue& value, const TalkVocabulary& vocabulary) {
  JsonFields fields(value.toObject());
  TalkSlide slide;
  const bool isKata = fields.has("kata");
  const bool isStory = fields.has("story");
  if (isKata && isStory) {
    return refuse(R"(It has both "kata" and "story". A slide shows one or the other.)");
  }
  if (isKata || isStory) {
    const auto kata =
        vocabulary.findKata(fields.text(isKata ? "kata" : "story").value_or(QString()));
    slide.name = fields.text("title").value_or(QString());
    if (!kata) {
      fields.fail(kata.error());
    } else if (isKata) {
      readKata(fields, **kata, slide);
    } else {
      slide.spec = {StorySpec{(*kata)->id}, fields.range("chapters", 1)};
    }
  } else if (fields.has("title") || fields.has("text")) {
    slide.spec.content =
        TextSpec{fields.text("title").value_or(QString()), fields.text("text").value_or(QString())};
  } else {
    return refuse(
        quote(compactJson(value)) +
        R"( is not a slide. A slide is an object with "kata", "story", "title" or "text".)");
  }
  slide.spec.notes = fields.text("notes").value_or(QString());
  slide.otherKeys = fields.rest();
  if (fields.fault()) {
    return Failure(*fields.fault());
  }
  return slide;
}

void checkFormat(JsonFields& fields) {
  const QJsonValue format = fields.take("format");
  if (const double number = format.toDouble();
      number > talkFormat && number == std::floor(number)) {
    fields.fail({"This talk is in format " + compactJson(format) +
                 ", and this version reads format " + std::to_string(talkFormat) +
                 ". Open it with a newer Katascope."});
  } else if (format.toInt() != talkFormat) {
    fields.failOn("format", format, "the number " + std::to_string(talkFormat));
  }
}

QString readTheme(JsonFields& fields, const QStringList& themes) {
  QString theme = fields.text("theme").value_or(QString()).trimmed().toLower();
  if (!theme.isEmpty() && !themes.contains(theme)) {
    fields.failOn("theme", theme, "one of: " + themes.join(u", ").toStdString());
  }
  return theme;
}

Result<TalkReading> readObject(const QJsonObject& object, const TalkVocabulary& vocabulary,
                               Warnings warnings) {
  JsonFields fields(object);
  checkFormat(fields);
  Talk talk{fields.text("title").value_or(QString()), readTheme(fields, vocabulary.themes)};
  const QJsonValue listed = fields.take("slides");
  if (!listed.isArray()) {
    fields.failOn("slides", listed, "a list in square brackets");
  }
  if (fields.fault()) {
    return Failure(*fields.fault());
  }
  talk.otherKeys = fields.rest();
  warnOfOthers(talk.otherKeys, "key", warnings);

  const QJsonArray slides = listed.toArray();
  if (slides.size() > maxTalkSlides) {
    return talkTooLong();
  }
  for (int index = 0; index < slides.size(); ++index) {
    auto slide = readSlide(slides[index], vocabulary);
    if (!slide) {
      return Failure(inSlide(index, slide.error()));
    }
    Warnings own;
    warnOfOthers(slide->otherKeys, "key", own);
    warnOfOthers(slide->otherOptions, "option", own);
    for (const Diagnostic& warning : own) {
      warnings.push_back(inSlide(index, warning));
    }
    talk.slides.push_back(std::move(*slide));
  }
  return TalkReading{std::move(talk), std::move(warnings)};
}

} // namespace

Result<TalkReading> parseTalk(std::string bytes, const TalkVocabulary& vocabulary) {
  if (bytes.size() > maxTalkBytes) {
    return talkTooLarge();
  }
  return decode(std::move(bytes)).and_then([&](const DecodedText& decoded) {
    return parseObject(decoded.text).and_then([&](const QJsonObject& object) {
      return readObject(object, vocabulary, decoded.warnings);
    });
  });
}

} // namespace katascope

#include "core/story/StoryFile.h"

#include "core/challenge/ChallengeJson.h"
#include "core/kata/Text.h"
#include "core/story/PictureJson.h"
#include "core/story/StoryWarnings.h"

#include <algorithm>

namespace katascope::story {
namespace {

SharedCode readFile(JsonFields& fields, const std::string& name, const Json& value) {
  if (!canNameFile(name)) {
    fields.fail({quote(name) +
                 " cannot name a file. Give a short path inside the project, with no \"..\"."});
  }
  if (value.is_null()) {
    return nullptr;
  }
  Lines code;
  std::size_t bytes = 0;
  for (const std::string& text : textsIn(fields, name.c_str(), value)) {
    // Someone who writes a story by hand may put several lines in one string.
    const std::vector<std::string_view> lines =
        text.empty() ? std::vector<std::string_view>{""} : splitLines(text);
    code.insert(code.end(), lines.begin(), lines.end());
    bytes += text.size() + 1;
  }
  if (bytes > maxShownFileBytes) {
    fields.fail({quote(name) + " is larger than the limit of " +
                 std::to_string(maxShownFileBytes >> 10) + " KB a file."});
  }
  return codeOf(std::move(code));
}

FileNames readNames(JsonFields& fields, const char* key) {
  const std::vector<std::string> names = textsIn(fields, key, fields.take(key));
  return {names.begin(), names.end()};
}

Phase readPhase(JsonFields& fields) {
  const auto id = fields.text("phase");
  for (const Phase phase : {Phase::Broken, Phase::Red, Phase::Green, Phase::Refactor}) {
    if (id == idOf(phase)) {
      return phase;
    }
  }
  if (id) {
    fields.failOn("phase", *id, "one of: red, green, refactor, broken");
  }
  return Phase::Unknown;
}

TestResult readTest(JsonFields& outer, const Json& value) {
  JsonFields fields(value);
  TestResult test{fields.requiredText("name")};
  if (!fields.has("passed")) {
    fields.failOn("passed", {}, "true or false");
  }
  test.passed = fields.flag("passed").value_or(false);
  test.message = fields.textOrEmpty("message");
  test.place = fields.textOrEmpty("place");
  test.unloaded = fields.flag("unloaded").value_or(false);
  test.outcome = readOutcome(fields);
  test.otherKeys = fields.rest();
  if (fields.fault()) {
    outer.fail({(test.name.empty() ? "In a test" : "In the test " + quote(test.name)) + ", " +
                fields.fault()->message});
  }
  return test;
}

ExhibitChoice readExhibit(JsonFields& outer) {
  JsonFields fields(outer.object("exhibit"));
  ExhibitChoice choice{fields.requiredText("version"), textsIn(fields, "adds", fields.take("adds")),
                       textsIn(fields, "retires", fields.take("retires")),
                       fields.textOrEmpty("figure")};
  outer.adopt(fields);
  return choice;
}

std::optional<Commands> readOwnCommands(JsonFields& story) {
  const Json& object = story.object("commands");
  if (object.is_null()) {
    return std::nullopt;
  }
  auto commands = readCommands(object);
  if (!commands) {
    story.fail({"In \"commands\", " + commands.error().message});
  }
  return commands.value_or(Commands());
}

Direction readDirection(JsonFields& chapter) {
  JsonFields fields(chapter.object("show"));
  Direction show{.file = fields.textOrEmpty("file"),
                 .markIn = fields.textOrEmpty("markIn"),
                 .results = fields.flag("results").value_or(true)};
  if (const auto lines = fields.range("lines", 1)) {
    show.lines = {lines->first.index + 1, lines->last.index + 1};
    if (show.file.empty()) {
      fields.fail({R"("lines" needs a "file".)"});
    }
  }
  for (const Json& line : fields.list("mark")) {
    if (*show.mark.insert(countIn(line).value_or(0)).first < 1) {
      fields.failOn("mark", line, "a list of lines, counted from 1");
    }
  }
  show.otherKeys = fields.rest();
  if (const auto& fault = fields.fault()) {
    chapter.fail({R"(In "show", )" + fault->message});
  }
  return show;
}

Result<Chapter> readChapter(const Json& value) {
  JsonFields fields(value);
  Chapter chapter{fields.requiredText("title"), fields.textOrEmpty("text"),
                  fields.textOrEmpty("notes"), readPhase(fields)};
  for (const auto& file : fields.object("files").items()) {
    chapter.changes[file.key()] = readFile(fields, file.key(), file.value());
  }
  for (const Json& test : fields.list("tests")) {
    chapter.tests.push_back(readTest(fields, test));
  }
  chapter.score = readScore(fields);
  chapter.figure = readFigure(fields);
  chapter.suggestion = fields.textOrEmpty("suggestion");
  chapter.exhibit = fields.has("exhibit") ? std::optional(readExhibit(fields)) : std::nullopt;
  chapter.recovered = fields.flag("recovered").value_or(false);
  chapter.commit = fields.textOrEmpty("commit");
  chapter.output = fields.textOrEmpty("output");
  chapter.printed = fields.textOrEmpty("printed");
  chapter.cause = fields.textOrEmpty("cause");
  chapter.skipped = textsIn(fields, "skipped", fields.take("skipped"));
  chapter.counterexample = readCase(fields, "counterexample");
  chapter.example = readCase(fields, "example");
  chapter.fingerprint = fields.textOrEmpty("fingerprint");
  if (fields.has("disagreeing")) {
    chapter.disagreeing = challenge::readDisagreeing(fields);
  }
  if (fields.has("challenge")) {
    JsonFields inner(fields.object("challenge"));
    chapter.challenge =
        std::make_shared<const challenge::Challenge>(challenge::readChallenge(inner));
    fields.adopt(inner);
  }
  chapter.show = readDirection(fields);
  constexpr double aCentury = 3.2e9;
  chapter.at = fields.number("at", 0, aCentury, "the seconds since the first chapter");
  chapter.otherKeys = fields.rest();
  if (fields.fault()) {
    return Failure(*fields.fault());
  }
  return chapter;
}

} // namespace

const DocumentKind& storyDocument() {
  static const DocumentKind kind{"story",
                                 "chapters",
                                 "Chapter",
                                 {{"chapters", 2}, {"files", 2}, {"tests", 1}, {"challenge", 2}}};
  return kind;
}

bool canNameFile(std::string name) {
  constexpr std::size_t longestName = 1000;
  std::ranges::replace(name, '\\', '/');
  return !name.empty() && name.size() <= longestName && !name.starts_with('/') &&
         name.find(':') != 1 && name.find('\0') == std::string::npos &&
         ('/' + name + '/').find("/../") == std::string::npos;
}

Result<StoryReading> readStory(const Json& object) {
  JsonFields fields(object);
  fields.format(storyFormat, storyDocument());
  Story story{fields.textOrEmpty("title"), fields.textOrEmpty("credit"), fields.textOrEmpty("kata"),
              fields.textOrEmpty("scoreUnit"), fields.textOrEmpty("inputHint")};
  story.road = fields.textOrEmpty("road");
  story.who = fields.textOrEmpty("who");
  story.began = fields.textOrEmpty("began");
  story.language = fields.textOrEmpty("language");
  story.hidden = readNames(fields, "hidden");
  story.testFiles =
      fields.has("testFiles") ? std::optional(readNames(fields, "testFiles")) : std::nullopt;
  story.closesWithRhythm = fields.flag("rhythm").value_or(false);
  story.executable = readNames(fields, "executable");
  story.commands = readOwnCommands(fields);
  const Json& chapters = fields.take("chapters");
  if (!chapters.is_array() || chapters.empty()) {
    fields.failOn("chapters", chapters, "a list of at least one chapter");
  }
  if (fields.fault()) {
    return Failure(*fields.fault());
  }
  if (chapters.size() > maxChapters) {
    return storyTooLong();
  }
  for (const Json& value : chapters) {
    auto chapter = readChapter(value);
    if (!chapter) {
      return Failure(inChapter(story.chapters.size(), chapter.error()));
    }
    story.chapters.push_back(std::move(*chapter));
  }
  story.otherKeys = fields.rest();
  Warnings warnings = warningsOnStory(story);
  return StoryReading{std::move(story), std::move(warnings)};
}

Result<StoryReading> parseStory(std::string_view text) {
  return parseDocument(text, storyDocument()).and_then(readStory);
}

Failure storyTooLong() {
  return refuse("A story cannot have more than " + grouped(maxChapters) + " chapters.");
}

Failure storyTooLarge() {
  return refuse("A story cannot be larger than " + std::to_string(maxStoryBytes >> 20) + " MB.");
}

} // namespace katascope::story

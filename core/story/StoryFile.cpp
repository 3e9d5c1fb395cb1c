#include "core/story/StoryFile.h"

#include "core/challenge/ChallengeJson.h"
#include "core/kata/Text.h"
#include "core/story/PictureJson.h"

#include <algorithm>
#include <utility>

namespace katascope::story {
namespace {

const DocumentKind storyDocument{"story",
                                 "chapters",
                                 "Chapter",
                                 {{"chapters", 2}, {"files", 2}, {"tests", 1}, {"challenge", 2}}};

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
  test.message = fields.text("message").value_or("");
  test.place = fields.text("place").value_or("");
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
                       fields.text("figure").value_or("")};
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
  Direction show{.file = fields.text("file").value_or(""),
                 .markIn = fields.text("markIn").value_or(""),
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

std::optional<double> readTime(JsonFields& chapter) {
  constexpr double aCentury = 3.2e9;
  const Json& seconds = chapter.take("at");
  if (seconds.is_number() && seconds >= 0 && seconds <= aCentury) {
    return seconds.get<double>();
  }
  if (!seconds.is_null()) {
    chapter.failOn("at", seconds, "the seconds since the first chapter");
  }
  return std::nullopt;
}

Result<Chapter> readChapter(const Json& value) {
  JsonFields fields(value);
  Chapter chapter{fields.requiredText("title"), fields.text("text").value_or(""),
                  fields.text("notes").value_or(""), readPhase(fields)};
  for (const auto& file : fields.object("files").items()) {
    chapter.changes[file.key()] = readFile(fields, file.key(), file.value());
  }
  for (const Json& test : fields.list("tests")) {
    chapter.tests.push_back(readTest(fields, test));
  }
  chapter.score = readScore(fields);
  chapter.figure = readFigure(fields);
  chapter.suggestion = fields.text("suggestion").value_or("");
  chapter.exhibit = fields.has("exhibit") ? std::optional(readExhibit(fields)) : std::nullopt;
  chapter.recovered = fields.flag("recovered").value_or(false);
  chapter.commit = fields.text("commit").value_or("");
  chapter.output = fields.text("output").value_or("");
  chapter.printed = fields.text("printed").value_or("");
  chapter.cause = fields.text("cause").value_or("");
  chapter.skipped = textsIn(fields, "skipped", fields.take("skipped"));
  chapter.counterexample = readCase(fields, "counterexample");
  chapter.example = readCase(fields, "example");
  chapter.fingerprint = fields.text("fingerprint").value_or("");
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
  chapter.at = readTime(fields);
  chapter.otherKeys = fields.rest();
  if (fields.fault()) {
    return Failure(*fields.fault());
  }
  return chapter;
}

Diagnostic inChapter(std::size_t index, const Diagnostic& diagnostic) {
  return {"Chapter " + std::to_string(index + 1) + ": " + diagnostic.message};
}

/// Only for the first chapter that has any, since a tool that adds a key adds it to them all.
Warnings warningsOnChapters(const std::vector<Chapter>& chapters) {
  for (std::size_t index = 0; index < chapters.size(); ++index) {
    OtherKeys others = chapters[index].otherKeys;
    std::ranges::copy(chapters[index].show.otherKeys, std::back_inserter(others));
    for (const TestResult& test : chapters[index].tests) {
      others.insert(others.end(), test.otherKeys.begin(), test.otherKeys.end());
    }
    if (!others.empty()) {
      return {inChapter(index, warningsOn(others, "key").front())};
    }
  }
  return {};
}

/// Empty if the chapter's "show" fits its files, which are given with their lengths.
std::string slipIn(const Direction& show, const std::map<std::string_view, std::size_t>& files) {
  const int lastMarked = show.mark.empty() ? 0 : *show.mark.rbegin();
  for (const auto& [name, line] : {std::pair{show.file, show.lines ? show.lines->last : 0},
                                   {show.markIn.empty() ? show.file : show.markIn, lastMarked}}) {
    if (!name.empty() && !files.contains(name)) {
      return R"("show" names )" + quote(name) + ", but there is no such file.";
    }
    if (!name.empty() && std::cmp_greater(line, files.at(name))) {
      return R"("show" names line )" + std::to_string(line) + ", but " + quote(name) + " has " +
             counted(files.at(name), "line") + ".";
    }
  }
  return {};
}

/// What is likely a slip of the pen.
Warnings warningsOnSense(const std::vector<Chapter>& chapters) {
  Warnings warnings;
  std::map<std::string_view, std::size_t> files;
  for (std::size_t index = 0; index < chapters.size(); ++index) {
    const Chapter& chapter = chapters[index];
    for (const auto& [name, code] : chapter.changes) {
      if (code) {
        files[name] = code->lines.size();
      } else if (files.erase(name) == 0) {
        warnings.push_back(
            inChapter(index, {quote(name) + " is deleted, but there is no such file."}));
      }
    }
    if (const std::string slip = slipIn(chapter.show, files); !slip.empty()) {
      warnings.push_back(inChapter(index, {slip}));
    }
    if (passes(chapter.phase) && !std::ranges::all_of(chapter.tests, &TestResult::passed)) {
      warnings.push_back(inChapter(
          index, {"Its phase is " + std::string(idOf(chapter.phase)) + ", but a test fails."}));
    }
  }
  return warnings;
}

Json testJson(const TestResult& test) {
  Json object = Json::object();
  object["name"] = test.name;
  object["passed"] = test.passed;
  addUnlessEmpty(object, "message", test.message);
  addUnlessEmpty(object, "place", test.place);
  if (test.unloaded) {
    object["unloaded"] = true;
  }
  if (test.outcome) {
    addOutcome(object, *test.outcome);
  }
  addOtherKeys(object, test.otherKeys);
  return object;
}

Json directionJson(const Direction& show) {
  Json object = Json::object();
  addUnlessEmpty(object, "file", show.file);
  if (show.lines) {
    object["lines"] = {show.lines->first, show.lines->last};
  }
  addUnlessEmpty(object, "mark", show.mark);
  addUnlessEmpty(object, "markIn", show.markIn);
  if (!show.results) {
    object["results"] = false;
  }
  addOtherKeys(object, show.otherKeys);
  return object;
}

Json chapterJson(const Chapter& chapter) {
  Json object{{"title", chapter.title}};
  addUnlessEmpty(object, "text", chapter.text);
  addUnlessEmpty(object, "notes", chapter.notes);
  addUnlessEmpty(object, "suggestion", chapter.suggestion);
  if (const auto& exhibit = chapter.exhibit) {
    object["exhibit"] = {{"version", exhibit->version}};
    addUnlessEmpty(object["exhibit"], "adds", exhibit->adds);
    addUnlessEmpty(object["exhibit"], "retires", exhibit->retires);
    addUnlessEmpty(object["exhibit"], "figure", exhibit->figure);
  }
  if (chapter.show != Direction()) {
    object["show"] = directionJson(chapter.show);
  }
  if (chapter.at) {
    object["at"] = numberJson(*chapter.at);
  }
  addUnlessEmpty(object, "commit", chapter.commit);
  addUnlessEmpty(object, "phase", idOf(chapter.phase));
  if (chapter.recovered) {
    object["recovered"] = true;
  }
  for (const auto& [name, code] : chapter.changes) {
    object["files"][name] = code ? Json(code->lines) : Json();
  }
  for (const TestResult& test : chapter.tests) {
    object["tests"].push_back(testJson(test));
  }
  addUnlessEmpty(object, "skipped", chapter.skipped);
  addUnlessEmpty(object, "cause", chapter.cause);
  addUnlessEmpty(object, "printed", chapter.printed);
  addUnlessEmpty(object, "output", chapter.output);
  if (chapter.score) {
    addScore(object, *chapter.score);
  }
  if (chapter.figure) {
    object["figure"] = figureJson(*chapter.figure);
  }
  if (chapter.counterexample) {
    object["counterexample"] = caseJson(*chapter.counterexample);
  }
  if (chapter.example) {
    object["example"] = caseJson(*chapter.example);
  }
  if (chapter.disagreeing) {
    object["disagreeing"] = challenge::jsonOf(*chapter.disagreeing);
  }
  if (chapter.challenge) {
    object["challenge"] = jsonOf(*chapter.challenge);
  }
  addUnlessEmpty(object, "fingerprint", chapter.fingerprint);
  addOtherKeys(object, chapter.otherKeys);
  return object;
}

} // namespace

bool canNameFile(std::string name) {
  constexpr std::size_t longestName = 1000;
  std::ranges::replace(name, '\\', '/');
  return !name.empty() && name.size() <= longestName && !name.starts_with('/') &&
         name.find(':') != 1 && name.find('\0') == std::string::npos &&
         ('/' + name + '/').find("/../") == std::string::npos;
}

Result<StoryReading> readStory(const Json& object) {
  JsonFields fields(object);
  fields.format(storyFormat, storyDocument);
  Story story{fields.text("title").value_or(""), fields.text("credit").value_or(""),
              fields.text("kata").value_or(""), fields.text("scoreUnit").value_or(""),
              fields.text("inputHint").value_or("")};
  story.road = fields.text("road").value_or("");
  story.who = fields.text("who").value_or("");
  story.began = fields.text("began").value_or("");
  story.language = fields.text("language").value_or("");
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
  Warnings warnings = warningsOn(story.otherKeys, "key");
  std::ranges::move(warningsOnChapters(story.chapters), std::back_inserter(warnings));
  std::ranges::move(warningsOnSense(story.chapters), std::back_inserter(warnings));
  return StoryReading{std::move(story), std::move(warnings)};
}

Result<StoryReading> parseStory(std::string_view text) {
  return parseDocument(text, storyDocument).and_then(readStory);
}

std::string storyText(const Story& story) {
  Json object{{"format", storyFormat}};
  addUnlessEmpty(object, "title", story.title);
  addUnlessEmpty(object, "who", story.who);
  addUnlessEmpty(object, "began", story.began);
  addUnlessEmpty(object, "credit", story.credit);
  addUnlessEmpty(object, "kata", story.kata);
  addUnlessEmpty(object, "road", story.road);
  addUnlessEmpty(object, "language", story.language);
  addUnlessEmpty(object, "scoreUnit", story.scoreUnit);
  addUnlessEmpty(object, "inputHint", story.inputHint);
  addUnlessEmpty(object, "hidden", story.hidden);
  if (story.testFiles) {
    object["testFiles"] = *story.testFiles;
  }
  if (story.closesWithRhythm) {
    object["rhythm"] = true;
  }
  addUnlessEmpty(object, "executable", story.executable);
  if (story.commands) {
    object["commands"] = commandsJson(*story.commands);
  }
  addOtherKeys(object, story.otherKeys);
  return writeDocument(object, storyDocument, story.chapters.size(),
                       [&](std::size_t index) { return chapterJson(story.chapters[index]); });
}

Result<std::string> writeStory(const Story& story) {
  if (story.chapters.size() > maxChapters) {
    return storyTooLong();
  }
  std::string text = storyText(story);
  if (text.size() > maxStoryBytes) {
    return storyTooLarge();
  }
  return text;
}

Failure storyTooLong() {
  return refuse("A story cannot have more than " + grouped(maxChapters) + " chapters.");
}

Failure storyTooLarge() {
  return refuse("A story cannot be larger than " + std::to_string(maxStoryBytes >> 20) + " MB.");
}

} // namespace katascope::story

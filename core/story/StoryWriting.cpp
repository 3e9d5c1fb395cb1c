#include "core/challenge/ChallengeJson.h"
#include "core/story/PictureJson.h"
#include "core/story/StoryFile.h"

namespace katascope::story {
namespace {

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
  return writeDocument(object, storyDocument(), story.chapters.size(),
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

} // namespace katascope::story

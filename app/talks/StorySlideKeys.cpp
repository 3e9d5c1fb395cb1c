#include "app/talks/StorySlideKeys.h"

#include "app/talks/TalkLayout.h"
#include "core/story/review/Dojo.h"

namespace katascope {
namespace {

using ViewPicture = StoryView::Picture;

constexpr std::array<std::pair<ViewPicture, const char*>, 3> pictureViews{
    {{ViewPicture::Rhythm, "rhythm"},
     {ViewPicture::Table, "table"},
     {ViewPicture::Failure, "failure"}}};

StorySpec storyNamed(const std::string& name, JsonFields& fields, const StoryFinder& findStory) {
  return findStory(wholeText(name))
      .or_else([&](const Diagnostic& fault) { fields.fail(fault); })
      .value_or(StorySpec());
}

void readCompared(JsonFields& fields, const StoryFinder& findStory, StoryView& view) {
  const Json& value = fields.take("compare");
  if (value.is_null()) {
    return;
  }
  JsonFields inner(value);
  const int chapter = (value.is_object() ? inner.count("chapter") : countIn(value)).value_or(0);
  if (const auto name = inner.text("story")) {
    view.comparedStory = storyNamed(*name, fields, findStory);
  }
  if (chapter < 1 || inner.fault() || !inner.rest().empty()) {
    fields.failOn("compare", value,
                  R"(a chapter, counted from 1, or such as {"story": "mine", "chapter": 2})");
  }
  view.compared = Step(chapter - 1);
}

} // namespace

SlideSpec readStorySlide(JsonFields& fields, const StoryFinder& findStory, int format) {
  const StorySpec story = storyNamed(fields.textOrEmpty("story"), fields, findStory);
  SlideSpec spec{story, fields.range("chapters", 1)};
  if (format < 3) {
    return spec;
  }
  const auto view = fields.text("view");
  if (view == "challenge") {
    return {ChallengeSpec{story, spec.range ? spec.range->last : ChallengeSpec::latest},
            fields.range("steps", 0)};
  }
  for (const auto& [picture, id] : pictureViews) {
    spec.view.picture = view == id ? picture : spec.view.picture;
  }
  if (view && spec.view.picture == ViewPicture::Own) {
    fields.failOn("view", *view, "one of: rhythm, challenge, table, failure");
  }
  spec.view.test = wholeText(fields.textOrEmpty("test"));
  spec.view.input = wholeText(fields.textOrEmpty("try"));
  readCompared(fields, findStory, spec.view);
  return spec;
}

SlideSpec readBoardSlide(JsonFields& fields, const StoryFinder& findStory) {
  DojoSpec board;
  const Json& names = fields.take("dojo");
  for (const std::string& name : textsIn(fields, "dojo", names)) {
    board.stories.push_back(storyNamed(name, fields, findStory));
  }
  if (board.stories.empty() || board.stories.size() > story::Dojo::mostRows) {
    fields.failOn("dojo", names,
                  "a list of 1 to " + std::to_string(story::Dojo::mostRows) + " stories");
  }
  const std::string view = fields.text("view").value_or("lights");
  board.showsScores = view == "scores";
  if (!board.showsScores && view != "lights") {
    fields.failOn("view", view, "one of: lights, scores");
  }
  return {board, fields.range("steps", 0)};
}

void addStoryKeys(Json& object, const SlideSpec& spec, const NamedStories& names) {
  if (const auto* board = std::get_if<DojoSpec>(&spec.content)) {
    for (const StorySpec& story : board->stories) {
      object["dojo"].push_back(names.nameOf(story));
    }
    addUnlessEmpty(object, "view", std::string(board->showsScores ? "scores" : ""));
    return;
  }
  object["story"] = names.nameOf(*spec.stories().front());
  if (const auto* challenge = std::get_if<ChallengeSpec>(&spec.content)) {
    object["view"] = "challenge";
    if (challenge->chapter != ChallengeSpec::latest) {
      object["chapters"] = {challenge->chapter.index + 1, challenge->chapter.index + 1};
    }
  }
  const StoryView& view = spec.view;
  for (const auto& [picture, id] : pictureViews) {
    addUnlessEmpty(object, "view", std::string(view.picture == picture ? id : ""));
  }
  addUnlessEmpty(object, "test", view.test.toStdString());
  addUnlessEmpty(object, "try", view.input.toStdString());
  if (view.compared) {
    const int chapter = view.compared->index + 1;
    object["compare"] = view.comparedStory ? Json{{"story", names.nameOf(*view.comparedStory)},
                                                  {"chapter", chapter}}
                                           : Json(chapter);
  }
}

} // namespace katascope

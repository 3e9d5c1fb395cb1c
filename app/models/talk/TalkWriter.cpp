#include "app/models/talk/TalkWriter.h"

#include "app/models/talk/JsonFields.h"
#include "core/kata/Text.h"

namespace katascope {
namespace {

/// An object's members in the order given, which QJsonObject would not keep.
class Members {
public:
  void add(std::string_view key, std::string_view json) {
    appendJsonString(lines_.emplace_back(), key);
    lines_.back().append(": ").append(json);
  }
  void addText(std::string_view key, std::string_view text) {
    add(key, "");
    appendJsonString(lines_.back(), text);
  }
  void addUnlessEmpty(std::string_view key, const QString& text) {
    if (!text.isEmpty()) {
      addText(key, text.toStdString());
    }
  }
  void addAll(const QJsonObject& object) {
    for (auto member = object.begin(); member != object.end(); ++member) {
      add(member.key().toStdString(), compactJson(member.value()));
    }
  }

  bool isEmpty() const { return lines_.empty(); }
  std::string onOneLine() const { return '{' + join(lines_, ", ") + '}'; }
  std::string indented(const std::string& indent) const {
    return "{\n  " + indent + join(lines_, ",\n  " + indent) + '\n' + indent + '}';
  }

private:
  std::vector<std::string> lines_;
};

void addRange(Members& members, std::string_view key, const SlideSpec& spec) {
  if (spec.range) {
    const auto number = [&](Step step) { return std::to_string(step.index + firstNumberOf(spec)); };
    members.add(key, '[' + number(spec.range->first) + ", " + number(spec.range->last) + ']');
  }
}

void addContent(Members& members, const TextSpec& text, const TalkSlide& /*slide*/) {
  members.addText("title", text.title.toStdString());
  members.addUnlessEmpty("text", text.text);
}

void addContent(Members& members, const StorySpec& story, const TalkSlide& slide) {
  members.addText("story", story.story.toStdString());
  addRange(members, "chapters", slide.spec);
}

void addContent(Members& members, const KataSpec& kata, const TalkSlide& slide) {
  members.addText("kata", kata.kata.toStdString());
  members.addText("input", *kata.input.text);
  Members options;
  for (const auto& [key, value] : kata.input.options) {
    options.addText(key, value);
  }
  options.addAll(slide.otherOptions);
  if (!options.isEmpty()) {
    members.add("options", options.onOneLine());
  }
  if (!kata.panes.code) {
    members.add("code", "false");
  }
  if (!kata.panes.variables) {
    members.add("variables", "false");
  }
  addRange(members, "steps", slide.spec);
}

std::string slideJson(const TalkSlide& slide) {
  Members members;
  members.addUnlessEmpty("title", slide.name);
  std::visit([&](const auto& content) { addContent(members, content, slide); }, slide.spec.content);
  members.addUnlessEmpty("notes", slide.spec.notes);
  if (slide.expect) {
    members.addText("expect", slide.expect->toStdString());
  }
  members.addAll(slide.otherKeys);
  return members.indented("    ");
}

} // namespace

Result<std::string> writeTalk(const Talk& talk) {
  if (talk.slideCount() > maxTalkSlides) {
    return talkTooLong();
  }
  std::string slides;
  for (const TalkSlide& slide : talk.slides) {
    const auto* kata = std::get_if<KataSpec>(&slide.spec.content);
    if (slides.size() + (kata ? kata->input.text->size() : 0) > maxTalkBytes) {
      return talkTooLarge();
    }
    slides += (slides.empty() ? "\n    " : ",\n    ") + slideJson(slide);
  }
  Members members;
  members.add("format", std::to_string(talkFormat));
  members.addUnlessEmpty("title", talk.title);
  members.addUnlessEmpty("theme", talk.theme);
  members.addAll(talk.otherKeys);
  members.add("slides", '[' + slides + "\n  ]");
  std::string bytes = members.indented("") + '\n';
  if (bytes.size() > maxTalkBytes) {
    return talkTooLarge();
  }
  return bytes;
}

} // namespace katascope

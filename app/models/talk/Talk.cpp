#include "app/models/talk/Talk.h"

#include "core/kata/Text.h"

namespace katascope {

std::vector<SlideSpec> Talk::specs() const {
  std::vector<SlideSpec> result(slides.size());
  std::ranges::transform(slides, result.begin(), &TalkSlide::spec);
  return result;
}

Images Talk::images() const {
  Images all = spareImages;
  for (const TalkSlide& slide : slides) {
    if (const auto* text = std::get_if<TextSpec>(&slide.spec.content); text && text->images) {
      all.insert(text->images->begin(), text->images->end());
    }
  }
  return all;
}

std::optional<Images> imagesNamedIn(const QString& markdown, Images images) {
  std::erase_if(images, [&](const auto& image) { return !markdown.contains(image.first); });
  return markdown.contains(u"![") ? std::optional(images) : std::nullopt;
}

int firstNumberOf(const SlideSpec& spec) {
  return std::holds_alternative<StorySpec>(spec.content) ? 1 : 0;
}

Diagnostic inSlide(int index, const Diagnostic& diagnostic) {
  return {"Slide " + std::to_string(index + 1) +
          (diagnostic.place.line > 0 ? ", in its input at " : ": ") + describe(diagnostic)};
}

Failure talkTooLarge() {
  return refuse("A talk cannot be larger than " + grouped(maxTalkBytes >> 20) + " MB.");
}

Failure talkTooLong() {
  return refuse("A talk cannot have more than " + grouped(maxTalkSlides) + " slides.");
}

} // namespace katascope

#include "app/models/talk/Talk.h"

#include "core/kata/Text.h"

namespace katascope {

std::vector<SlideSpec> Talk::specs() const {
  std::vector<SlideSpec> result(slides.size());
  std::ranges::transform(slides, result.begin(), &TalkSlide::spec);
  return result;
}

int firstNumberOf(const SlideSpec& spec) {
  return std::holds_alternative<StorySpec>(spec.content) ? 1 : 0;
}

Diagnostic inSlide(int index, const Diagnostic& diagnostic) {
  return {"Slide " + std::to_string(index + 1) +
          (diagnostic.place.line > 0 ? ", in its input at " : ": ") + describe(diagnostic)};
}

Failure talkTooLarge() {
  return refuse("A talk cannot be larger than " + std::to_string(maxTalkBytes >> 20) + " MB.");
}

Failure talkTooLong() {
  return refuse("A talk cannot have more than " + grouped(maxTalkSlides) + " slides.");
}

} // namespace katascope

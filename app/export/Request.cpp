#include "app/export/Request.h"

#include "app/models/talk/Talk.h"

namespace katascope {

ExportSource ExportSource::of(SlideSpec slide) {
  slide.range.reset();
  if (std::holds_alternative<DojoSpec>(slide.content)) {
    return {Kind::Talk, {std::move(slide)}};
  }
  return {std::holds_alternative<StorySpec>(slide.content) ? Kind::Story : Kind::Kata,
          {std::move(slide)}};
}

ExportSource ExportSource::of(const Talk& talk) {
  ExportSource source{Kind::Talk, talk.specs(), talk.title};
  for (const TalkSlide& slide : talk.slides) {
    source.names << slide.name;
  }
  return source;
}

ExportSource ExportSource::excerpt(StepRange indexes) const {
  const auto first = slides.begin() + indexes.first.index;
  return {kind,
          {first, first + indexes.count()},
          title,
          firstSlide + indexes.first.index,
          names.mid(indexes.first.index, indexes.count())};
}

} // namespace katascope

#include "app/present/console/ConsoleContent.h"

#include "app/slides/SlideWords.h"
#include "app/slides/Stories.h"
#include "widgets/stage/Miniature.h"

namespace katascope {

void fillConsole(ConsoleView& console, const Show& show, bool onDetour) {
  const ShowPosition place = show.place();
  const int count = show.talk().slideCount();
  const TalkSlide& slide = show.talk().slides.at(place.slide);
  if (show.isWaiting()) {
    console.setWords({.title = titleOf(slide),
                      .position = ConsoleView::tr("Preparing slide %1…").arg(place.slide + 1),
                      .notes = slide.spec.notes,
                      .progress = static_cast<double>(place.slide) / count});
    return;
  }
  const ReadySlide& current = *show.current();
  const StepRange range = current.built.range;
  const double within = (place.step.index - range.first.index + 1.0) / range.count();

  ConsoleView::Words words{.title = titleOf(slide),
                           .position =
                               ConsoleView::tr("Slide %1 of %2").arg(place.slide + 1).arg(count),
                           .notes = notesAt(slide.spec, *current.built.slide, place.step),
                           .progress = (place.slide + within) / count};
  if (range.count() > 1) {
    words.position += QStringLiteral("  ·  ") + positionIn(slide.spec, current.built, place.step);
  }
  if (onDetour) {
    words.nextHeading = ConsoleView::tr("Esc returns to");
    console.next().display(current.built.slide, {place.step});
  } else if (place.step < range.last) {
    words.nextHeading = ConsoleView::tr("Next step");
    words.nextCaption = current.built.slide->caption(place.step.next());
    console.next().display(current.built.slide, {place.step.next()});
  } else if (place.slide + 1 < count) {
    const auto following = show.following();
    words.nextHeading = ConsoleView::tr("Next slide");
    words.nextCaption = titleOf(show.talk().slides.at(place.slide + 1));
    console.next().display(following ? following->built.slide : nullptr,
                           {following ? following->built.range.first : Step()});
  } else {
    words.nextHeading = ConsoleView::tr("End of the talk");
    console.next().display(nullptr, {});
  }
  console.setWords(words);
}

} // namespace katascope

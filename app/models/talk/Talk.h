#pragma once

#include "app/models/SlideSpec.h"
#include "core/kata/json/OtherKeys.h"

#include <vector>

namespace katascope {

/// The newest. A talk is written in the lowest format that holds it.
constexpr int talkFormat = 3;
constexpr int maxTalkSlides = 1000;
constexpr std::size_t maxTalkBytes = std::size_t{16} << 20;

struct TalkSlide {
  SlideSpec spec;
  /// Names a kata or story slide in lists. The audience does not see it.
  QString name{};
  /// What `solve` should print for a kata slide, less the final line end.
  std::optional<QString> expect{};
  OtherKeys otherKeys{};
  OtherKeys otherOptions{};
  OtherKeys otherCheckedKeys{};

  bool operator==(const TalkSlide&) const = default;
};

/// What a talk file holds.
struct Talk {
  QString title;
  /// A theme's id. Empty to follow the window.
  QString theme{};
  std::vector<TalkSlide> slides{};
  OtherKeys otherKeys{};
  /// Stories, images and traces that its file held and no slide showed. Any other is held by its
  /// slides.
  std::vector<StorySpec> spareStories{};
  Images spareImages{};
  std::vector<TraceSpec> spareTraces{};

  int slideCount() const { return static_cast<int>(slides.size()); }
  std::vector<SlideSpec> specs() const;
  Images images() const;
  bool operator==(const Talk&) const = default;
};

struct TalkReading {
  Talk talk;
  Warnings warnings{};
};

/// Those of the images that the text names. Nothing if it has no image at all.
std::optional<Images> imagesNamedIn(const QString& markdown, Images images);

/// Files and people count a story's chapters from 1, and a kata's steps from 0.
int firstNumberOf(const SlideSpec& spec);

/// Names the slide, whose index counts from 0, before the diagnostic's words.
Diagnostic inSlide(int index, const Diagnostic& diagnostic);

Failure talkTooLarge();
Failure talkTooLong();

} // namespace katascope

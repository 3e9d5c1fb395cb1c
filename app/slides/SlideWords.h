#pragma once

#include "app/models/talk/Talk.h"
#include "app/slides/BuiltSlide.h"

namespace katascope {

/// One short line that names the slide in a list.
QString titleOf(const TalkSlide& slide);

/// Such as "Steps 0–9" or "Chapter 3".
QString extentOf(const SlideSpec& spec);

/// Such as "Step 3 of 9", where 9 is the range's last.
QString positionIn(const SlideSpec& spec, const BuiltSlide& built, Step step);

/// Such as "step 3" or "chapter 4".
QString nameOfStep(const SlideSpec& spec, Step step);

} // namespace katascope

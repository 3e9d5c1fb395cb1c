#pragma once

#include "app/slides/BuiltSlide.h"

namespace katascope::test {

/// A kata's slide for this input. Throws, failing the test, if the input is refused.
BuiltSlide slideOf(const QString& kata, const std::string& text, const Options& options = {});

/// The text that one frame paints.
TextLog textOf(const Slide& slide, Moment moment, QSize size = {1920, 1080});

/// Text that is cut off or overlaps at this step: on the stage of a 1024 x 700 window, and at 4K.
QStringList layoutFaults(const Slide& slide, Step step);

} // namespace katascope::test

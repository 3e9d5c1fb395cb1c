#pragma once

#include "app/slides/BuiltSlide.h"

namespace katascope::test {

/// A kata's slide for this input. Throws, failing the test, if the input is refused.
BuiltSlide slideOf(const QString& kata, const std::string& text, const Options& options = {});

/// The text that one frame paints.
TextLog textOf(const Slide& slide, Moment moment, QSize size = {1920, 1080});

/// The stage of the smallest window, 1024 x 700.
constexpr QSize smallestStage(752, 520);

/// Text that is cut off or overlaps at this step: on the smallest stage, at 4:3, and at 4K.
QStringList layoutFaults(const Slide& slide, Step step);

/// Text at this step that is under 28 pixels at 1920 x 1080, or under 12 on the smallest stage.
/// `exempt` gives the part of a slide of some size whose labels may be smaller.
QStringList smallPrint(const Slide& slide, Step step,
                       const std::function<QRectF(QSize)>& exempt = {});

} // namespace katascope::test

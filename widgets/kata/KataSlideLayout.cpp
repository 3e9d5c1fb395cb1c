#include "widgets/kata/KataSlideLayout.h"

#include "core/kata/Utf8.h"
#include "widgets/stage/Rects.h"
#include "widgets/stage/Slide.h"

namespace katascope {

ReasonExtent ReasonExtent::of(const Narrator& narrator, const Panes& panes) {
  constexpr int firstSteps = 32;
  ReasonExtent extent;
  const auto raise = [](int& most, std::size_t count) {
    most = std::max(most, static_cast<int>(count));
  };
  for (int index = 0; index < std::min(narrator.stepCount(), firstSteps + 1); ++index) {
    Explanation step = narrator.explain(Step(index < firstSteps ? index : narrator.stepCount() - 1))
                           .inLanguage(panes.language);
    extent.sideBySide = extent.sideBySide || step.code.size() > 1;
    step.code.resize(panes.code ? step.code.size() : 0);
    step.variables.resize(panes.variables ? step.variables.size() : 0);
    raise(extent.listings, step.code.size());
    raise(extent.variables, step.variables.size());
    for (const CodePointer& pointer : step.code) {
      raise(extent.lines, pointer.listing->lines().size());
      raise(extent.columns, pointer.listing->columns());
    }
    for (const Variable& variable : step.variables) {
      raise(extent.nameColumns, utf8::length(variable.name));
      raise(extent.valueColumns, utf8::length(variable.value));
    }
  }
  return extent;
}

KataSlideLayout::KataSlideLayout(const QRectF& area, const Scale& scale, const ReasonExtent& extent,
                                 const KataScene& scene) {
  const SlideBands bands(area, scale);
  const KataScene::Needs needs = scene.needs(scale, bands.body.size());
  heading = bands.heading;
  picture.main = bands.body;
  // Side by side in a narrow slide, both the picture and the code would be too small to read.
  const bool under = extent.sideBySide || bands.body.width() < 1.3 * bands.body.height();
  if (under) {
    putReasonUnder(scale, extent);
  }
  if (needs.footHeight > 0) {
    picture.foot = takeBottom(picture.main, needs.footHeight, scale.px(under ? 4 : 12));
  }
  if (!under && extent.lines + extent.variables > 0) {
    putReasonBeside(scale, extent, needs.aspect);
  }
}

void KataSlideLayout::putReasonBeside(const Scale& scale, const ReasonExtent& extent,
                                      double aspect) {
  constexpr int mostForVariables = 36;
  const QRectF room = picture.main;
  const double gap = scale.px(32);
  const double margins = scale.px(40);
  const int columns =
      extent.lines > 0 ? extent.columns
                       : std::min(mostForVariables, extent.nameColumns + 2 + extent.valueColumns);
  const auto sizeFor = [&](double width) { return (width - margins) / (monoAdvance * columns); };
  padding = extent.lines > 0 ? scale.px(12) : 0;
  const double rowHeight = (room.height() - 3 * padding) / (extent.lines + extent.variables);
  const double wanted = std::min(
      {sizeFor(room.width() - gap - room.height() * aspect), rowHeight / 1.3, scale.font(38)});
  textSize =
      std::floor(std::min(std::max(wanted, scale.smallestFont()), sizeFor(room.width() * 0.54)));
  textSize = std::max(1.0, textSize);
  pitch = std::clamp(rowHeight, textSize * 1.2, textSize * 1.45);

  QRectF column = room;
  column.setLeft(room.right() - margins - textSize * monoAdvance * columns);
  picture.main.setRight(column.left() - gap);
  const double forVariables = extent.variables * pitch;
  const double lines =
      std::clamp(std::floor((room.height() - 3 * padding - forVariables) / pitch + 0.01),
                 std::min(1.0, 1.0 * extent.lines), 1.0 * extent.lines);
  const double forCode = lines * pitch + 2 * padding;
  column.setTop(column.top() + std::max(0.0, room.height() - forCode - padding - forVariables) / 2);
  code = takeTop(column, forCode, padding);
  variables = takeTop(column, forVariables);
}

void KataSlideLayout::putReasonUnder(const Scale& scale, const ReasonExtent& extent) {
  constexpr int columnsAVariable = 22;
  const double width = picture.main.width();
  textSize = scale.smallestFont();
  pitch = textSize * 1.3;
  padding = scale.px(4);
  if (extent.variables > 0) {
    variablesARow = std::clamp(
        static_cast<int>(width / (textSize * monoAdvance * columnsAVariable)), 1, extent.variables);
    const int rows = (extent.variables + variablesARow - 1) / variablesARow;
    variables = takeBottom(picture.main, rows * pitch, scale.px(4));
  }
  if (extent.lines > 0) {
    // Two pictures need all the room, so each has just the line that it is running.
    const int lines = extent.sideBySide ? 1 : std::min(extent.lines, 5);
    const int stacked = scale.isUpright() ? extent.listings : 1;
    code = takeBottom(picture.main, stacked * (lines * pitch + 2 * padding), scale.px(10));
    if (scale.isUpright()) {
      // The longest lines need the slide's margins too.
      code.adjust(-scale.px(14), 0, scale.px(14), 0);
    }
  }
}

} // namespace katascope

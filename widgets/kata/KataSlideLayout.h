#pragma once

#include "core/kata/Narrator.h"
#include "core/kata/Panes.h"
#include "widgets/kata/KataScene.h"

namespace katascope {

/// The most that any step's code and variables hold. A hidden pane holds nothing.
struct ReasonExtent {
  int listings = 0;
  int lines = 0;
  int columns = 0;
  int variables = 0;
  int nameColumns = 0;
  int valueColumns = 0;
  /// The steps run several listings, and the picture shows each one's work.
  bool sideBySide = false;

  /// A long trace repeats itself, so its ends stand for it.
  static ReasonExtent of(const Narrator& narrator, const Panes& panes);
};

/// Where the parts of a kata's slide go. It is the same at every step.
struct KataSlideLayout {
  QRectF heading;
  PictureArea picture;
  QRectF code;
  /// Beside the picture, they move up under a shorter listing.
  QRectF variables;
  /// Of the code and the variables.
  double textSize = 0;
  double pitch = 0;
  /// Above and below a listing's lines.
  double padding = 0;
  int variablesARow = 1;

  KataSlideLayout(const QRectF& area, const Scale& scale, const ReasonExtent& extent,
                  const KataScene& scene);

private:
  void putReasonBeside(const Scale& scale, const ReasonExtent& extent, double aspect);
  void putReasonUnder(const Scale& scale, const ReasonExtent& extent);
};

} // namespace katascope

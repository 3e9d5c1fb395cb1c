#pragma once

#include "app/export/Request.h"

namespace katascope {

/// Something that the export dialog offers to export.
struct ExportOffer {
  QString label;
  ExportSource source;
  /// For the file, without an ending.
  QString name;
  /// The theme that it is shown in.
  const Theme* theme = nullptr;
  /// A range is chosen among so many: a talk's slides, or else steps. 0 offers no range.
  int count = 0;
  /// The one of them that is on show.
  Step current{};
  /// That of the stage. A very long run starts faster than the speeds that are always offered.
  double speed = 1;
};

} // namespace katascope

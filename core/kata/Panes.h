#pragma once

namespace katascope {

/// What a slide shows beside its picture.
struct Panes {
  bool code = true;
  bool variables = true;

  bool operator==(const Panes&) const = default;
};

} // namespace katascope

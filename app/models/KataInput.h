#pragma once

#include "core/kata/Options.h"

#include <memory>
#include <string>

namespace katascope {

/// Decoded text. It can be 256 MB, so the history, the trace and a worker thread share one copy.
using SharedText = std::shared_ptr<const std::string>;

inline SharedText shareText(std::string text) {
  return std::make_shared<const std::string>(std::move(text));
}

struct KataInput {
  SharedText text = shareText({});
  Options options{};

  bool hasTextOf(const KataInput& other) const {
    return text == other.text || *text == *other.text;
  }
  bool operator==(const KataInput& other) const {
    return hasTextOf(other) && options == other.options;
  }
};

} // namespace katascope

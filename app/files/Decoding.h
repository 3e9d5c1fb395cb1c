#pragma once

#include "core/kata/InputSource.h"

namespace katascope {

struct DecodedText {
  std::string text;
  Warnings warnings{};
};

/// The bytes as UTF-8, without a byte-order mark and with line ends as they are. A mark may make
/// them UTF-16. Otherwise they are UTF-8 until the first line that is not, and Windows-1252 from
/// there.
InputSource decoded(InputSource bytes);

/// Decodes the whole source.
Result<DecodedText> readText(const InputSource& bytes, const IsCancelled& isCancelled = {});

} // namespace katascope

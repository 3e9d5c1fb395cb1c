#pragma once

#include "core/kata/InputSource.h"

namespace katascope {

/// The bytes as UTF-8, without a byte-order mark and with line ends as they are. They are UTF-8
/// unless a mark says otherwise. A zero byte stands for whatever is not valid.
InputSource decoded(InputSource bytes);

/// Decodes the whole source, and refuses what is not valid, with its line.
Result<std::string> readText(const InputSource& bytes, const IsCancelled& isCancelled = {});

} // namespace katascope

#pragma once

#include "core/kata/ColouredLines.h"
#include "core/kata/InputSource.h"

#include <span>

namespace katascope {

/// Fills in the colours. Code that ships, or was coloured before, needs no process. All the rest
/// gets one between them, so call this off the GUI thread. Without Pygments the rest stays plain.
void colourCode(std::span<const CodeToColour> snippets, const IsCancelled& isCancelled);

} // namespace katascope

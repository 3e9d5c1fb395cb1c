#pragma once

#include <QFont>

namespace katascope {

enum class Face { Sans, Mono };

/// Inter and JetBrains Mono, or the system's fonts. Sized in whole pixels, because points differ
/// between a screen, an image and a PDF.
QFont fontOf(Face face, double pixels, bool bold = false);

} // namespace katascope

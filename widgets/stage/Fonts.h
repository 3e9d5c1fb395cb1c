#pragma once

#include <QFont>

namespace katascope {

enum class Face { Sans, Mono };

/// The width of a monospaced character, to its size.
constexpr double monoAdvance = 0.605;
/// The height of a capital in either face, to its size.
constexpr double capitalHeight = 0.73;

/// Inter and JetBrains Mono, or the system's fonts. Sized in whole pixels, because points differ
/// between a screen, an image and a PDF.
QFont fontOf(Face face, double pixels, bool bold = false);

/// Whether the words have a script that joins or stacks its letters, or runs from right to left.
bool needsShaping(QStringView words);
/// The same font, for such words. fontOf() does no shaping, so that "3x3" and "->" stay as typed.
QFont shaped(QFont font);

/// The characters that no installed font has, each once. A PDF takes no coloured emoji either.
QString missingGlyphs(const QString& words, bool inPdf);

} // namespace katascope

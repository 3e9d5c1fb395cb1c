#pragma once

#include "app/models/SlideSpec.h"
#include "core/kata/Diagnostic.h"
#include "widgets/text/Markdown.h"

// The images of text slides. None of them can make the program read a file or an address.
namespace katascope {

constexpr qint64 mostImagePixels = 40'000'000;

/// PNG, JPEG or SVG. A refusal gives the cause, and does not name the image.
Result<QImage> decodeImage(const QByteArray& bytes);

/// Whether it is an SVG with parts that Qt leaves out or draws wrongly.
bool isBeyondQt(const QByteArray& bytes);

/// Gives the Markdown those of the spec's images that it names. Says which cannot be shown, and
/// why.
Warnings giveImages(Markdown& markdown, const TextSpec& spec);

struct ImageFile {
  QString name;
  QByteArray bytes;
};

/// By its ending.
bool isImageFile(const QString& path);
/// As a talk should keep it: as it is, unless it is large or of another kind.
Result<ImageFile> importImage(const QString& path);
ImageFile importImage(const QImage& pasted, const QString& stem);

} // namespace katascope

#pragma once

#include "app/export/writers/Writer.h"

namespace katascope {

std::unique_ptr<Writer> makePngWriter(const WriterContext& context);
std::unique_ptr<Writer> makeSvgWriter(const WriterContext& context);
std::unique_ptr<Writer> makePdfWriter(const WriterContext& context);
std::unique_ptr<Writer> makeHtmlWriter(const WriterContext& context);
std::unique_ptr<Writer> makePptxWriter(const WriterContext& context);
std::unique_ptr<Writer> makeGifWriter(const WriterContext& context);
std::unique_ptr<Writer> makeMp4Writer(const WriterContext& context);
std::unique_ptr<Writer> makeWebmWriter(const WriterContext& context);

/// Its path, or nothing if it is not installed.
QString findFfmpeg();

} // namespace katascope

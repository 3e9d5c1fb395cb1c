#include "widgets/trace/TraceScene.h"

#include "core/kata/Text.h"
#include "widgets/stage/Words.h"

namespace katascope {

QString briefly(std::string_view text, qsizetype longest) {
  return shortened(
      QString::fromStdString(printable(text, 400)).replace(u'\n', QStringLiteral(" / ")), longest);
}

} // namespace katascope

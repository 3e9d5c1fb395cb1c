#include "widgets/stage/Words.h"

#include "core/kata/Text.h"

namespace katascope {

QString numberText(std::uint64_t number) {
  return QString::fromStdString(grouped(number));
}

QString shortened(const QString& words, qsizetype longest) {
  return words.size() > longest
             ? words.left(longest - (words[longest].isLowSurrogate() ? 1 : 0)) + u'…'
             : words;
}

} // namespace katascope

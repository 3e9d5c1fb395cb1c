#include "tests/support/Paths.h"

namespace katascope::test {

QString sourcePath(const QString& relative) {
  return QStringLiteral(SOURCE_DIR "/") + relative;
}

QString programPath() {
  return QStringLiteral(BINARY_DIR "/katascope");
}

} // namespace katascope::test

#pragma once

#include "core/kata/Encoding.h"

#include <QString>

namespace katascope {

/// A refusal names the file and the cause.
Result<ByteSource> openFile(const QString& path);

/// A failure with words from tr().
inline Failure refuse(const QString& message) {
  return refuse(message.toStdString());
}

/// The diagnostic's place and message.
inline QString wordsOf(const Diagnostic& diagnostic) {
  return QString::fromStdString(describe(diagnostic));
}

} // namespace katascope

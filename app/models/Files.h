#pragma once

#include "core/kata/Encoding.h"

#include <QString>

#include <concepts>

namespace katascope {

/// A refusal names the file and the cause.
Result<ByteSource> openFile(const QString& path);

/// Replaces the file whole, or leaves it as it was. A refusal names the file and the cause.
Result<void> saveFile(const QString& path, std::string_view bytes);

/// A failure with words from tr(). As a template it leaves string literals to the refuse() of core.
template <std::same_as<QString> Words>
Failure refuse(const Words& message) {
  return refuse(message.toStdString());
}

/// The diagnostic's place and message.
inline QString wordsOf(const Diagnostic& diagnostic) {
  return QString::fromStdString(describe(diagnostic));
}

} // namespace katascope

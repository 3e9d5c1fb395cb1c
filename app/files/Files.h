#pragma once

#include "app/files/Decoding.h"

#include <QString>

#include <concepts>

namespace katascope {

/// A refusal names the file and the cause.
Result<InputSource> openFile(const QString& path);

/// Opens and decodes.
Result<std::string> readTextFile(const QString& path, const IsCancelled& isCancelled = {});

/// Names the file before what is wrong in it.
Diagnostic inFile(const QString& path, const Diagnostic& fault);

/// A name from the command line, as a path that Qt will not take for one of its resources. Refuses
/// a name that is not UTF-8, which Qt would turn into another.
Result<QString> pathFromArgument(const std::string& name);

/// The absolute path that was typed into a box, where ~ is the home folder.
QString pathFromTyped(const QString& typed, const QString& folder = {});

/// Where writing to the path would write: a link is followed, even to a file that is not there yet.
QString linkTargetOf(const QString& path);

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

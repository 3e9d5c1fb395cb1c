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

/// Decodes a file of limited size, and gives its text to `parse`. A refusal names the file.
template <typename Parse>
auto parseFile(const QString& path, std::size_t mostBytes, Failure (*tooLarge)(),
               const IsCancelled& isCancelled, const Parse& parse) {
  const auto named = [&](const Diagnostic& fault) { return inFile(path, fault); };
  // It is closed before the slow part, since Windows cannot replace a file that is open.
  const auto text = openFile(path).and_then([&](const InputSource& bytes) {
    return (bytes.size > mostBytes ? tooLarge() : readText(bytes, isCancelled)).map_error(named);
  });
  return text.and_then([&](const std::string& all) { return parse(all).map_error(named); });
}

/// Its first bytes, or none if it cannot be read.
QByteArray bytesAt(const QString& path, qint64 most = 4 << 20);

/// A name from the command line, as a path that Qt will not take for one of its resources. Refuses
/// a name that is not UTF-8, which Qt would turn into another.
Result<QString> pathFromArgument(const std::string& name);

/// The absolute path that was typed into a box, where ~ is the home folder.
QString pathFromTyped(const QString& typed, const QString& folder = {});

/// Where writing to the path would write: a link is followed, even to a file that is not there yet.
QString linkTargetOf(const QString& path);

/// Refuses a destination that is not a file, or that cannot be written.
Result<void> checkWritable(const QString& destination);
Failure cannotWrite(const QString& destination, const QString& cause);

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

#include "app/files/Files.h"

#include "app/files/Paths.h"
#include "app/files/WholeFile.h"
#include "app/system/Storage.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <filesystem>
#include <memory>

namespace katascope {
namespace {

struct FileWords {
  Q_DECLARE_TR_FUNCTIONS(Files)
};

} // namespace

Result<InputSource> openFile(const QString& path) {
  const auto file = std::make_shared<QFile>(path);
  const auto failure = [file] {
    const QString cause =
        QFileInfo(*file).isDir() ? FileWords::tr("It is a folder") : file->errorString();
    return refuse(FileWords::tr("Cannot read \"%1\": %2.").arg(file->fileName(), cause));
  };
  if (!file->open(QFile::ReadOnly | QFile::Unbuffered)) {
    return failure();
  }
  InputSource source{[file, failure](std::span<char> buffer) -> Result<std::size_t> {
    const qint64 count = file->read(buffer.data(), std::ssize(buffer));
    if (count < 0) {
      return failure();
    }
    return static_cast<std::size_t>(count);
  }};
  if (!file->isSequential()) {
    source.size = file->size();
  }
  return source;
}

Result<std::string> readTextFile(const QString& path, const IsCancelled& isCancelled) {
  return openFile(path).and_then(
      [&](const InputSource& bytes) { return readText(bytes, isCancelled); });
}

Diagnostic inFile(const QString& path, const Diagnostic& fault) {
  const QString words =
      fault.place.line > 0 ? FileWords::tr("At %1").arg(wordsOf(fault)) : wordsOf(fault);
  return {FileWords::tr("Cannot open \"%1\". %2").arg(path, words).toStdString()};
}

Result<QString> pathFromArgument(const std::string& name) {
  const QString path = QFile::decodeName(name.c_str());
  if (QFile::encodeName(path).toStdString() != name) {
    return refuse("The name " + quote(name) + " is not UTF-8. Rename the file, or choose another.");
  }
  return path.startsWith(u':') ? QStringLiteral("./") + path : QDir::fromNativeSeparators(path);
}

QString pathFromTyped(const QString& typed, const QString& folder) {
  const bool fromHome = typed == u'~' || typed.startsWith(u"~/");
  return QDir::cleanPath(
      QDir(folder).absoluteFilePath(fromHome ? QDir::homePath() + typed.mid(1) : typed));
}

QString linkTargetOf(const QString& path) {
  constexpr int mostLinks = 40;
  std::filesystem::path target = QFileInfo(path).filesystemFilePath();
  std::error_code error;
  for (int links = 0; links < mostLinks && is_symlink(target, error); ++links) {
    target = target.parent_path() / read_symlink(target, error);
  }
  return textOfPath(target);
}

QByteArray bytesAt(const QString& path, qint64 most) {
  QFile file(path);
  return file.open(QFile::ReadOnly) ? file.read(std::min(most, file.size())) : QByteArray();
}

Result<void> checkWritable(const QString& destination) {
  const QFileInfo target(linkTargetOf(destination));
  const QFileInfo folder(target.path());
  if (!folder.isDir()) {
    return cannotWrite(destination, FileWords::tr("Its folder does not exist"));
  }
  if (target.isSymLink()) {
    return cannotWrite(destination, FileWords::tr("It is a link that leads back to itself"));
  }
  if (target.exists() && !target.isFile()) {
    return cannotWrite(destination, target.isDir() ? FileWords::tr("It is a folder")
                                                   : FileWords::tr("It is not a file"));
  }
  if (!folder.isWritable() || (target.exists() && !target.isWritable())) {
    return cannotWrite(destination, FileWords::tr("Permission denied"));
  }
  return {};
}

Failure cannotWrite(const QString& destination, const QString& cause) {
  return refuse(FileWords::tr("Cannot write \"%1\": %2.").arg(destination, cause));
}

Result<void> saveFile(const QString& path, std::string_view bytes) {
  for (int tries = 1;; ++tries) {
    WholeFile file(linkTargetOf(path));
    // commit() does not notice that its own last flush has failed, as it does on a full disk.
    if (file.open(QFile::WriteOnly) &&
        file.write(bytes.data(), static_cast<qint64>(bytes.size())) == std::ssize(bytes) &&
        file.flush() && file.commit()) {
      return {};
    }
    if (file.error() != QFile::RenameError || !mayReplaceLater(tries)) {
      return cannotWrite(path, file.errorString());
    }
  }
}

} // namespace katascope

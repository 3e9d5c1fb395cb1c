#include "app/export/Staging.h"

#include "app/files/Files.h"
#include "app/files/WholeFile.h"
#include "app/system/Storage.h"

#include <QDir>

namespace katascope {
namespace {

std::error_code moveFile(const std::filesystem::path& from, const std::filesystem::path& to) {
  for (int tries = 1;; ++tries) {
    std::error_code error;
    std::filesystem::rename(from, to, error);
    if (!error || !mayReplaceLater(tries)) {
      return error;
    }
  }
}

} // namespace

Result<QString> Staging::pathFor(const QString& destination) {
  if (const auto allowed = checkWritable(destination); !allowed) {
    return Failure(allowed.error());
  }
  const QFileInfo target(linkTargetOf(destination));
  const QString beside = QFileInfo(target.path()).canonicalFilePath();
  const QTemporaryDir& folder =
      folders_.try_emplace(beside, beside + QStringLiteral("/.katascope-XXXXXX")).first->second;
  if (!folder.isValid()) {
    return cannotWrite(destination, folder.errorString());
  }
  QString made = folder.filePath(QString::number(entries_.size()));
  entries_.push_back(
      {destination, target.filesystemFilePath(), QFileInfo(made).filesystemFilePath()});
  return made;
}

Result<std::unique_ptr<QSaveFile>> Staging::open(const QString& destination) {
  return pathFor(destination).and_then([&](const QString& path) -> decltype(open(path)) {
    auto file = std::make_unique<WholeFile>(path);
    file->setObjectName(destination);
    if (!file->open(QSaveFile::WriteOnly)) {
      return cannotWrite(destination, file->errorString());
    }
    return file;
  });
}

Result<void> Staging::close(QSaveFile& file) {
  // In Qt 6.4, commit() overlooks a failure to write what is still in the buffer.
  if (!file.flush() || !file.commit()) {
    return cannotWrite(file.objectName(), file.errorString());
  }
  return {};
}

Result<void> Staging::checkWrites(const QSaveFile& file) {
  if (file.error() != QSaveFile::NoError) {
    return cannotWrite(file.objectName(), file.errorString());
  }
  return {};
}

Result<void> Staging::write(const QString& destination, const QByteArray& bytes) {
  return open(destination).and_then([&](const std::unique_ptr<QSaveFile>& file) {
    file->write(bytes);
    return checkWrites(*file).and_then([&] { return close(*file); });
  });
}

Result<void> Staging::commit() {
  for (auto entry = entries_.begin(); entry != entries_.end(); ++entry) {
    // Nothing can fail after the last file, so that one is replaced in a single move.
    const std::error_code error = place(*entry, &*entry != &entries_.back());
    if (!error) {
      continue;
    }
    std::error_code ignored;
    for (auto undone = entries_.begin(); undone <= entry; ++undone) {
      if (!undone->displaced.empty()) {
        ignored = moveFile(undone->displaced, undone->target);
      } else if (undone != entry) {
        std::filesystem::remove(undone->target, ignored);
      }
    }
    return cannotWrite(entry->destination, QString::fromStdString(error.message()));
  }
  return {};
}

QStringList Staging::destinations() const {
  QStringList paths;
  for (const Entry& entry : entries_) {
    paths << entry.destination;
  }
  return paths;
}

std::error_code Staging::place(Entry& entry, bool undoable) {
  std::error_code error;
  if (const auto old = std::filesystem::status(entry.target, error); is_regular_file(old)) {
    // Some file systems have no permissions, which is no reason to stop.
    std::filesystem::permissions(entry.made, old.permissions(), error);
    if (undoable) {
      const auto aside = std::filesystem::path(entry.made).replace_extension("old");
      error = moveFile(entry.target, aside);
      if (error) {
        return error;
      }
      entry.displaced = aside;
    }
  }
  return moveFile(entry.made, entry.target);
}

} // namespace katascope

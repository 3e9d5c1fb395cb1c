#include "app/files/ScratchFolder.h"

#include "app/files/Files.h"
#include "app/system/FileTree.h"

#include <QDir>
#include <QTemporaryDir>

namespace katascope {
namespace {

constexpr QLatin1StringView scratchPrefix("katascope-run-");
constexpr QLatin1StringView scratchLock("/in-use");

void removeAbandoned() {
  for (const QFileInfo& folder :
       QDir::temp().entryInfoList({scratchPrefix + u'*'}, QDir::Dirs | QDir::NoSymLinks)) {
    QLockFile lock(folder.filePath() + scratchLock);
    // A lock is then stale only when its process has gone, however old it is.
    lock.setStaleLockTime(0);
    if (QFile::exists(lock.fileName()) && lock.tryLock()) {
      lock.unlock();
      removeTree(folder.filesystemFilePath());
    }
  }
}

} // namespace

Result<std::unique_ptr<ScratchFolder>> ScratchFolder::make() {
  removeAbandoned();
  QTemporaryDir folder(QDir::temp().filePath(scratchPrefix + QStringLiteral("XXXXXX")));
  if (!folder.isValid()) {
    return refuse(QStringLiteral("Cannot make a temporary folder in \"%1\": %2.")
                      .arg(QDir::tempPath(), folder.errorString()));
  }
  folder.setAutoRemove(false);
  return std::make_unique<ScratchFolder>(QDir(folder.path()).canonicalPath());
}

ScratchFolder::ScratchFolder(const QString& path)
    : path_(path), guarded_(Guarded::folder(path)), lock_(path + scratchLock) {
  lock_.tryLock();
}

ScratchFolder::~ScratchFolder() {
  lock_.unlock();
  removeTree(QDir(path_).filesystemPath());
}

} // namespace katascope

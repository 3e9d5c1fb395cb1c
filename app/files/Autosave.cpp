#include "app/files/Autosave.h"

#include "app/files/Files.h"
#include "app/system/Storage.h"
#include "core/story/StoryFile.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QUuid>

namespace katascope {
namespace {

constexpr QLatin1StringView originalEnding(".path");
constexpr QLatin1StringView fingerprintEnding(".sha256");

QString textIn(const QString& path) {
  return QString::fromStdString(readTextFile(path).value_or(""));
}

QDir autosaveFolder() {
  return {dataFolder() + QStringLiteral("/unsaved")};
}

} // namespace

Autosave::Original Autosave::Original::at(const QString& path) {
  QFile file(path);
  const QByteArray bytes = QFileInfo(path).isFile() && file.open(QFile::ReadOnly)
                               ? file.read(story::maxStoryBytes + 1)
                               : QByteArray();
  return {path,
          QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex())};
}

Result<void> Autosave::keep(std::string_view bytes, const Original& original) {
  if (!lock_) {
    const QDir folder = autosaveFolder();
    if (!folder.mkpath(QStringLiteral(".")) ||
        !claim(folder.filePath(QUuid::createUuid().toString(QUuid::Id128)))) {
      return refuse(
          QCoreApplication::translate("Autosave", "Cannot write in \"%1\".").arg(folder.path()));
    }
  }
  return saveFile(stem_ + originalEnding, original.path.toStdString())
      .and_then(
          [&] { return saveFile(stem_ + fingerprintEnding, original.fingerprint.toStdString()); })
      .and_then([&] { return saveFile(stem_ + copyEnding_, bytes); });
}

void Autosave::discard() {
  if (lock_) {
    QFile::remove(stem_ + copyEnding_);
    QFile::remove(stem_ + originalEnding);
    QFile::remove(stem_ + fingerprintEnding);
    lock_.reset();
  }
}

std::optional<Autosave::Leftover> Autosave::adoptLeftover() {
  for (const QFileInfo& copy :
       autosaveFolder().entryInfoList({u'*' + copyEnding_}, QDir::Files, QDir::Time)) {
    if (claim(copy.filePath().chopped(copyEnding_.size()))) {
      return Leftover{copy.filePath(),
                      {textIn(stem_ + originalEnding), textIn(stem_ + fingerprintEnding)}};
    }
  }
  return std::nullopt;
}

QString Autosave::setAside() {
  QString kept = stem_ + QStringLiteral(".txt");
  QFile::rename(stem_ + copyEnding_, kept);
  discard();
  return kept;
}

bool Autosave::claim(const QString& stem) {
  auto lock = std::make_unique<QLockFile>(stem + QStringLiteral(".lock"));
  // A lock is then stale only when its process has gone, however old it is.
  lock->setStaleLockTime(0);
  if (!lock->tryLock()) {
    return false;
  }
  stem_ = stem;
  lock_ = std::move(lock);
  return true;
}

} // namespace katascope

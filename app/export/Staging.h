#pragma once

#include "core/kata/Diagnostic.h"

#include <QCoreApplication>
#include <QSaveFile>
#include <QTemporaryDir>

#include <filesystem>
#include <map>
#include <vector>

namespace katascope {

/// Files in the making. They wait in a hidden folder beside their destinations, and replace those
/// all together or not at all. Without a commit, the destructor leaves the disk as it was.
///
/// QSaveFile alone does this for one file, but not for a series, nor for another program's output.
class Staging {
  Q_DECLARE_TR_FUNCTIONS(Staging)

public:
  /// An absolute path at which to make the destination's file.
  Result<QString> pathFor(const QString& destination);
  /// As pathFor(), but opens the file. Pass it to close() when it is whole.
  Result<std::unique_ptr<QSaveFile>> open(const QString& destination);
  /// Refuses if any write to the file has failed.
  static Result<void> close(QSaveFile& file);
  /// Refuses as soon as a write has failed, so that long work can stop early.
  static Result<void> checkWrites(const QSaveFile& file);
  /// Opens, writes and closes.
  Result<void> write(const QString& destination, const QByteArray& bytes);

  Result<void> commit();
  QStringList destinations() const;

private:
  struct Entry {
    QString destination;
    /// The destination, with links followed.
    std::filesystem::path target;
    std::filesystem::path made;
    /// Where the file that was at the target is kept until the commit has ended.
    std::filesystem::path displaced{};
  };

  static std::error_code place(Entry& entry, bool undoable);

  std::map<QString, QTemporaryDir> folders_;
  std::vector<Entry> entries_;
};

} // namespace katascope

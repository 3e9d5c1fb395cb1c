#pragma once

#include "app/models/talk/Talk.h"

#include <QLockFile>

namespace katascope {

/// A copy of unsaved work that outlives a crash. Each running window locks a copy of its own, so a
/// copy that can be locked has been left behind.
class Autosave {
public:
  struct Leftover {
    /// A walkthrough file.
    QString copy;
    /// Where the talk belongs. Empty if it was never saved.
    QString original;
  };

  Result<void> keep(const Talk& talk, const QString& original);
  void discard();

  /// Takes over the newest copy that was left behind. It stays on disk until discard().
  std::optional<Leftover> adoptLeftover();
  /// Gives up the copy but leaves it on disk, where it is not offered again. Returns its path.
  QString setAside();

private:
  bool claim(const QString& stem);

  /// The path of the files, less their endings.
  QString stem_;
  std::unique_ptr<QLockFile> lock_;
};

} // namespace katascope

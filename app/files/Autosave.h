#pragma once

#include "core/kata/Diagnostic.h"

#include <QLockFile>

#include <memory>

namespace katascope {

/// A copy of unsaved work that outlives a crash. Each running window locks a copy of its own, so a
/// copy that can be locked has been left behind.
class Autosave {
public:
  /// The file that the work belongs in.
  struct Original {
    /// Empty if it was never saved.
    QString path{};
    /// Of its content when it was last read or written here. Empty if that is not known.
    QString fingerprint{};

    /// With the fingerprint that the file has now.
    static Original at(const QString& path);
    bool operator==(const Original&) const = default;
  };

  struct Leftover {
    /// The path of a talk or a story.
    QString copy;
    Original original;
  };

  /// The ending tells one kind of work from another: "kata" or "story".
  explicit Autosave(const QString& ending) : copyEnding_(u'.' + ending) {}

  Result<void> keep(std::string_view bytes, const Original& original);
  void discard();

  /// Takes over the newest copy that was left behind. It stays on disk until discard().
  std::optional<Leftover> adoptLeftover();
  /// Gives up the copy but leaves it on disk, where it is not offered again. Returns its path.
  QString setAside();

private:
  bool claim(const QString& stem);

  QString copyEnding_;
  /// The path of the files, less their endings.
  QString stem_;
  std::unique_ptr<QLockFile> lock_;
};

} // namespace katascope

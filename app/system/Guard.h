#pragma once

#include "app/system/GuardLink.h"

#include <QString>

// The guard is this same program under a flag of its own. It outlives a kill of this process, and
// then ends and removes whatever it was told of and not released from. Safe on any thread.
namespace katascope {

/// Call this in main(), before any work.
void becomeGuardIfAsked(int argc, char** argv);

/// Something that the guard clears up if this process dies while this object exists.
class Guarded {
public:
  /// A child that leads its own family.
  static Guarded family(qint64 leader) {
    return Guarded(GuardMessage::family + QByteArray::number(leader));
  }
  static Guarded folder(const QString& path) {
    return Guarded(GuardMessage::folder + path.toLocal8Bit());
  }

  Guarded(Guarded&& other) noexcept : entry_(std::exchange(other.entry_, {})) {}
  Guarded& operator=(Guarded&&) = delete;
  ~Guarded();

private:
  explicit Guarded(QByteArray entry);

  QByteArray entry_;
};

} // namespace katascope

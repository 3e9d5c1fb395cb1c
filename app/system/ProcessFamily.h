#pragma once

#include <QProcess>

#include <memory>

namespace katascope {

/// A process and all that it starts. They end even if this process is killed.
class ProcessFamily {
public:
  /// Starts the process.
  explicit ProcessFamily(QProcess& process);

  /// The first process may have just ended.
  void kill() const;
  /// For the guard, on a system that does not see to it by itself.
  static void killLeftBehind(qint64 leader);

private:
  struct State;
  std::shared_ptr<State> state_;
};

/// Such as "Segmentation fault", of a process that has crashed.
std::string crashOf(const QProcess& process);

} // namespace katascope

#pragma once

#include "app/system/ProcessFamily.h"
#include "core/check/Run.h"
#include "core/kata/InputSource.h"

#include <QElapsedTimer>
#include <QProcess>

#include <functional>
#include <optional>
#include <string>

namespace katascope {

struct ProcessRequest {
  /// A user's program may flood, and may start others. Git, Pygments and ffmpeg do neither.
  enum class Owner : bool { User, Katascope };
  static constexpr double noLimit = 1e9;

  /// The program first. It is looked up in PATH unless it holds a slash.
  QStringList arguments;
  /// Empty for the current folder.
  QString folder{};
  std::string input{};
  double seconds = 10;
  /// Asked every few milliseconds.
  IsCancelled isStopped = [] { return false; };
  /// Nothing for this process's own.
  std::optional<QProcessEnvironment> environment{};
  Owner owner = Owner::User;
};

/// A program, started with no shell. However a user's program ends, what it started ends with it,
/// even if this process is killed. Its calls block, and belong on one thread.
class Process {
public:
  explicit Process(ProcessRequest request) : request_(std::move(request)) {}
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  /// Also writes the request's input. A refusal says why the program cannot start.
  Result<void> start();
  void write(std::string_view bytes);
  bool hasWrittenAll() const { return process_.bytesToWrite() == 0; }

  /// True as soon as `isEnough` holds. False once the program has ended, or has been ended for a
  /// stop, a flood or the time that this one wait took.
  bool waitUntil(const std::function<bool()>& isEnough, double seconds);
  /// Closes its input, and gives it the request's seconds to end.
  check::Run finish();

  /// What it has printed, and how it ended if it has. A caller may take the texts away.
  check::Run& run() { return run_; }
  /// Both streams of a user's program as a terminal shows them, in the order in which they came.
  std::string takeTranscript() { return std::exchange(transcript_, {}); }

private:
  void keep(std::string& text, const QByteArray& more);
  void end(check::Ending ending);

  ProcessRequest request_;
  check::Run run_;
  std::string transcript_;
  QElapsedTimer clock_;
  bool isUnderWay_ = false;
  std::optional<ProcessFamily> family_;
  QProcess process_;
};

/// Starts it, and waits for its end.
Result<check::Run> runProcess(ProcessRequest request);

} // namespace katascope

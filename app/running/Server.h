#pragma once

#include "app/running/Shell.h"

#include <deque>
#include <unordered_map>

namespace katascope::running {

/// Puts cases to a project's `serve` command, which answers many from one process. It is started
/// again after a case that ends it. docs/practising.md has the protocol.
class Server {
public:
  /// The cases that will be asked about, in order, so that they can be sent ahead.
  Server(const Shell& shell, std::string line, std::vector<std::string> planned);

  /// As a check::Runner. The run is Stopped once starting again has cost too much.
  Result<check::Run> ask(const std::string& input, double seconds);

private:
  /// The next case gets a process of its own.
  void restart();
  void send(const std::string& input);
  bool takeReply();

  const Shell& shell_;
  std::string line_;
  std::vector<std::string> planned_;
  std::unordered_map<std::string_view, std::size_t> places_;
  std::optional<Process> process_;
  /// Sent, and not yet answered.
  std::deque<std::string_view> pending_;
  std::size_t batch_ = 1;
  std::optional<check::Run> reply_;
  /// How much of the output has been read.
  std::size_t taken_ = 0;
  bool isReady_ = false;
  bool hasGivenUp_ = false;
  double secondsLost_ = 0;
};

} // namespace katascope::running

#pragma once

#include <map>

namespace katascope {

/// While it exists, Ctrl-C and a request to terminate are only noted, so that work can tidy up.
/// It then lets the signal end the program, as a shell expects. For the same reason, a write past
/// the limit on a file's size just fails. A signal that is ignored, as under nohup, stays ignored.
class Interruption {
public:
  Interruption();
  ~Interruption();
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;

  /// Safe on any thread.
  static bool isRequested();

private:
  std::map<int, void (*)(int)> before_;
};

} // namespace katascope

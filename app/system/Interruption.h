#pragma once

namespace katascope {

/// While one exists, Ctrl-C and a request to terminate are only noted, so that work can tidy up.
/// The last one to go then lets the signal end the program, as a shell expects. For the same
/// reason, a write past the limit on a file's size just fails.
class Interruption {
public:
  Interruption();
  ~Interruption();
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;

  /// Safe on any thread.
  static bool isRequested();
};

} // namespace katascope

#pragma once

namespace katascope {

/// While one exists, Ctrl-C and a request to terminate are only noted, so that work can tidy up.
/// Its destructor then lets the signal end the program, as a shell expects.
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

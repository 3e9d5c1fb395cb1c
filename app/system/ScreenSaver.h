#pragma once

#include <QString>

#include <functional>

namespace katascope {

/// Keeps the screen saver away while it exists, on Windows and on a desktop that has
/// org.freedesktop.ScreenSaver.
class ScreenSaverHold {
public:
  explicit ScreenSaverHold(const QString& reason);
  ~ScreenSaverHold() { release_(); }
  ScreenSaverHold(const ScreenSaverHold&) = delete;
  ScreenSaverHold& operator=(const ScreenSaverHold&) = delete;

private:
  std::function<void()> release_ = [] {};
};

} // namespace katascope

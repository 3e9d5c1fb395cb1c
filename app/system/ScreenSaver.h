#pragma once

#include <QString>

namespace katascope {

/// Keeps the screen saver away while it exists, on a desktop that has org.freedesktop.ScreenSaver.
class ScreenSaverHold {
public:
  explicit ScreenSaverHold(const QString& reason);
  ~ScreenSaverHold();
  ScreenSaverHold(const ScreenSaverHold&) = delete;
  ScreenSaverHold& operator=(const ScreenSaverHold&) = delete;

private:
  QString connection_;
};

} // namespace katascope

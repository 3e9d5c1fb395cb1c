#pragma once

#include "core/kata/Diagnostic.h"

#include <QTime>

#include <chrono>
#include <variant>

namespace katascope {

/// When a talk should end: at a time of day, after so many minutes, or whenever.
struct Countdown {
  std::variant<std::monostate, QTime, std::chrono::minutes> end{};

  /// "14:30", "25", or nothing.
  static Result<Countdown> from(const QString& typed);
  QString text() const;
  /// Negative once the time is up. Nothing if there is no end.
  std::optional<std::chrono::seconds> left(QTime now, std::chrono::milliseconds elapsed) const;
};

} // namespace katascope

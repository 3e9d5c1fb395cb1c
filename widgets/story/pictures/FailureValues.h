#pragma once

#include <QString>

#include <optional>

namespace katascope::story {

/// The two values that a failed test compared, and what else its message says.
struct FailureValues {
  /// "Expected" and "Actual" where the runner tells which is which, else its own words for them.
  QString firstName;
  QString first;
  QString secondName;
  QString second;
  QString before{};
  QString after{};
};

/// Nothing unless the message is in a form that some runner is known to use. A string's escaped
/// line ends become real ones.
std::optional<FailureValues> valuesIn(const QString& message);

/// Without what tells a room nothing: the addresses of objects, and a runner's lines of progress.
QString withoutNoise(QString message);

} // namespace katascope::story

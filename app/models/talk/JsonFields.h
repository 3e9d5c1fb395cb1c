#pragma once

#include "core/kata/Diagnostic.h"
#include "core/kata/Step.h"

#include <QJsonObject>

namespace katascope {

/// Takes typed values out of a JSON object, so that what remains is what nobody asked for.
///
/// A key that is absent or null gives nothing. So does a value of the wrong type, and the first
/// such fault is kept for the caller to check once, at the end.
class JsonFields {
public:
  explicit JsonFields(QJsonObject object) : rest_(std::move(object)) {}

  bool has(const char* key) const;
  std::optional<QString> text(const char* key);
  std::optional<bool> flag(const char* key);
  std::optional<QJsonObject> object(const char* key);
  /// `[first, last]`, where `firstNumber` stands for step 0.
  std::optional<StepRange> range(const char* key, int firstNumber);
  QJsonValue take(const char* key);

  void fail(Diagnostic fault);
  /// Notes that the key holds `found` where it needs what `wanted` describes.
  void failOn(const char* key, const QJsonValue& found, const std::string& wanted);

  const std::optional<Diagnostic>& fault() const { return fault_; }
  const QJsonObject& rest() const { return rest_; }

private:
  QJsonObject rest_;
  std::optional<Diagnostic> fault_;
};

/// On one line, with no spaces.
std::string compactJson(const QJsonValue& value);

} // namespace katascope

#include "app/models/talk/JsonFields.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace katascope {

bool JsonFields::has(const char* key) const {
  return !rest_.value(QLatin1StringView(key)).isUndefined() &&
         !rest_.value(QLatin1StringView(key)).isNull();
}

QJsonValue JsonFields::take(const char* key) {
  const QJsonValue value = rest_.take(QLatin1StringView(key));
  return value.isUndefined() ? QJsonValue() : value;
}

std::optional<QString> JsonFields::text(const char* key) {
  const QJsonValue value = take(key);
  if (!value.isString()) {
    if (!value.isNull()) {
      failOn(key, value, "text in double quotes");
    }
    return std::nullopt;
  }
  if (!value.toString().isValidUtf16()) {
    fail({quote(key) + " holds a \\u escape that is only half of a character."});
  }
  return value.toString();
}

std::optional<bool> JsonFields::flag(const char* key) {
  const QJsonValue value = take(key);
  if (!value.isBool() && !value.isNull()) {
    failOn(key, value, "true or false");
  }
  return value.isBool() ? std::optional(value.toBool()) : std::nullopt;
}

std::optional<QJsonObject> JsonFields::object(const char* key) {
  const QJsonValue value = take(key);
  if (!value.isObject() && !value.isNull()) {
    failOn(key, value, "an object in braces");
  }
  return value.isObject() ? std::optional(value.toObject()) : std::nullopt;
}

std::optional<StepRange> JsonFields::range(const char* key, int firstNumber) {
  const QJsonValue value = take(key);
  if (value.isNull()) {
    return std::nullopt;
  }
  const QJsonArray ends = value.toArray();
  const int first = ends.at(0).toInt(-1);
  const int last = ends.at(1).toInt(-1);
  if (ends.size() != 2 || first < firstNumber || last < first) {
    failOn(key, value,
           "two whole numbers, the lower first, counted from " + std::to_string(firstNumber) +
               ", such as [1, 4]");
    return std::nullopt;
  }
  return StepRange{Step(first - firstNumber), Step(last - firstNumber)};
}

void JsonFields::fail(Diagnostic fault) {
  if (!fault_) {
    fault_ = std::move(fault);
  }
}

void JsonFields::failOn(const char* key, const QJsonValue& found, const std::string& wanted) {
  const std::string held = found.isString() ? "the text " + quote(found.toString().toStdString())
                                            : quote(compactJson(found));
  fail({quote(key) + (found.isNull() ? " is missing" : " holds " + held) + ". It must be " +
        wanted + "."});
}

std::string compactJson(const QJsonValue& value) {
  QJsonArray wrapper;
  wrapper.append(value);
  return QJsonDocument(wrapper).toJson(QJsonDocument::Compact).sliced(1).chopped(1).toStdString();
}

} // namespace katascope

#include "app/models/talk/Countdown.h"

namespace katascope {

using namespace std::chrono_literals;

Result<Countdown> Countdown::from(const QString& typed) {
  const QString words = typed.trimmed();
  const std::chrono::minutes length(words.toInt());
  if (const QTime time = QTime::fromString(words, u"H:mm"); time.isValid()) {
    return Countdown{time};
  }
  if (words.isEmpty() || (length > 0min && length < 24h)) {
    return words.isEmpty() ? Countdown() : Countdown{length};
  }
  return refuse(quote(words.toStdString()) +
                " is neither a time of day, such as 14:30, nor a number of minutes, such as 25.");
}

QString Countdown::text() const {
  if (const auto* length = std::get_if<std::chrono::minutes>(&end)) {
    return QString::number(length->count());
  }
  return std::holds_alternative<QTime>(end) ? std::get<QTime>(end).toString(u"H:mm") : QString();
}

std::optional<std::chrono::seconds> Countdown::left(QTime now,
                                                    std::chrono::milliseconds elapsed) const {
  if (const auto* length = std::get_if<std::chrono::minutes>(&end)) {
    return *length - std::chrono::floor<std::chrono::seconds>(elapsed);
  }
  if (const auto* time = std::get_if<QTime>(&end)) {
    // The nearer of today's and tomorrow's, so that a talk may run past midnight.
    return (std::chrono::seconds(now.secsTo(*time)) + 36h) % 24h - 12h;
  }
  return std::nullopt;
}

} // namespace katascope

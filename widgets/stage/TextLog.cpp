#include "widgets/stage/TextLog.h"

#include "widgets/stage/Rects.h"

#include <algorithm>

namespace katascope {

QString TextLog::addresses() const {
  QStringList all;
  for (const Link& link : links) {
    all << link.address;
  }
  all.removeDuplicates();
  return all.join(u'\n');
}

QStringList TextLog::texts() const {
  QStringList result;
  for (const Entry& entry : entries) {
    result << entry.text;
  }
  return result;
}

bool TextLog::shows(const QString& words) const {
  return std::ranges::any_of(entries,
                             [&](const Entry& entry) { return entry.text.contains(words); });
}

QStringList TextLog::cutOff(QSizeF slide) const {
  const QRectF whole = inset(QRectF({}, slide), -1);
  QStringList result;
  for (const Entry& entry : entries) {
    if (entry.cutOff || (!entry.bounds.isEmpty() && !whole.contains(entry.bounds))) {
      result << entry.text;
    }
  }
  return result;
}

QStringList TextLog::overlaps() const {
  QStringList result;
  for (auto a = entries.begin(); a != entries.end(); ++a) {
    for (auto b = a + 1; b != entries.end(); ++b) {
      if (inset(a->bounds, 0.5).intersects(inset(b->bounds, 0.5))) {
        result << a->text + QStringLiteral(" / ") + b->text;
      }
    }
  }
  return result;
}

} // namespace katascope

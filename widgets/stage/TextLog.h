#pragma once

#include <QRectF>
#include <QStringList>

#include <string>
#include <vector>

namespace katascope {

/// What one frame painted, and where: for tests, rehearsals, exports and selecting code.
struct TextLog {
  struct Entry {
    QString text;
    /// Around the capitals, in the slide's coordinates.
    QRectF bounds;
    double size = 0;
    bool cutOff = false;
  };

  /// One line's part of a link that is safe to follow.
  struct Link {
    QString address;
    QString words;
    QRectF bounds;
  };

  /// A line of a story's code, counted from 1.
  struct SourceLine {
    std::string file;
    int number = 0;
    QRectF bounds;
  };

  std::vector<Entry> entries;
  std::vector<Link> links;
  std::vector<SourceLine> sourceLines;
  /// Empty if the slide has none.
  QRectF timer;

  QStringList texts() const;
  /// Those of the links, one a line.
  QString addresses() const;
  /// Whether some entry holds these words.
  bool shows(const QString& words) const;
  /// The texts that did not fit their box or the slide.
  QStringList cutOff(QSizeF slide) const;
  /// "a / b" for each two texts that overlap. Moving text may cross other text; text at rest may
  /// not.
  QStringList overlaps() const;
};

} // namespace katascope

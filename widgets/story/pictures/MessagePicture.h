#pragma once

#include "core/kata/Comparison.h"
#include "widgets/stage/Scale.h"
#include "widgets/stage/Scene.h"
#include "widgets/story/pictures/FailureValues.h"

#include <QStringList>

namespace katascope::story {

/// What a test or a command printed, in its own lines. Two values that it compares stand one above
/// the other, with their difference marked. With no words, it is a large tick or cross.
class MessagePicture final : public Scene {
public:
  MessagePicture(const std::string& message, bool passed);
  /// The input, the right answer and someone's.
  explicit MessagePicture(const Comparison& comparison);

  bool isEmpty() const { return parts_.empty(); }
  /// What it needs at the smallest size.
  double heightIn(double width, const Scale& scale) const;
  void paint(Canvas& canvas, const QRectF& area, Moment moment) const override;
  QString describe(Moment moment) const override;

private:
  struct Line {
    QString text;
    /// The characters that differ. They may be none, at the place where the other side has some.
    std::optional<std::pair<qsizetype, qsizetype>> mark{};
    /// It stands in the margin, or alone on a line with no text.
    QString name{};
  };
  using Part = std::vector<Line>;

  void addText(const QString& text, const QString& name = {});
  void addValues(const FailureValues& values);
  static void addWrapped(Part& rows, const Line& line, int indent, int columns,
                         bool breaksAtSpaces);
  /// It keeps its first difference, or else its start and its end.
  static void shorten(Part& part, std::ptrdiff_t most, int margin);
  Part rowsIn(int columns, int room) const;
  /// The characters that names take at the left. 0 if they need lines of their own.
  int marginIn(int columns) const;

  std::vector<Part> parts_;
  bool passed_;
};

} // namespace katascope::story

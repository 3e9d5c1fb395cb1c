#pragma once

#include "core/kata/json/Json.h"

#include <QColor>
#include <QHash>
#include <QPainterPath>
#include <QRawFont>

#include <set>
#include <unordered_map>

namespace katascope {

/// JSON values, each kept once.
class FilmTable {
public:
  int indexOf(const Json& value) { return indexOfText(value.dump()); }
  int indexOfText(std::string json);
  std::string json() const { return '[' + text_ + ']'; }

private:
  std::unordered_map<std::string, int> indexes_;
  std::string text_;
};

/// What was painted, frame after frame, as tables that the player draws from. The types in
/// resources/player/film.js describe them.
///
/// A stroke gives its place from the one before, so that whatever moves as a whole repeats its
/// strokes. Letters are outlines, so no browser lays text out and no font is embedded.
class Film {
public:
  /// How many of its lengths make a pixel.
  static constexpr int unit = 4;

  // The transforms lead from each thing's own coordinates to pixels.
  void fill(const QPainterPath& path, const QColor& colour, const QTransform& toPixels);
  void stroke(const QPainterPath& path, const QPen& pen, const QTransform& toPixels);
  /// One font's run of text, from the origin along its baseline.
  void write(const QString& words, const QFont& font, const QColor& colour,
             const QTransform& toPixels);
  /// Into the square from (0, 0) to (1, 1).
  void show(const QImage& image, bool smoothly, const QTransform& toPixels);
  void setOpacity(double opacity);
  /// Gives the index of the frame that it ends.
  int endFrame();

  int indexOfText(const QString& words) { return texts_.indexOf(words.toStdString()); }
  /// Of the fonts and images that are in it.
  QStringList credits() const;
  /// The tables, as the members of a JSON object.
  std::string members() const;

private:
  struct Shape {
    int path = 0;
    QPointF origin;
  };

  Shape shapeOf(const QPainterPath& inPixels);
  /// Nothing if a glyph has no outline, as a coloured emoji has not.
  std::optional<int> runOf(const QString& words, const QFont& font);
  std::optional<int> glyphOf(const QRawFont& font, quint32 glyph);
  int imageOf(const QImage& image);
  void place(const std::string& mark, QPointF pixels);

  FilmTable paths_, runs_, images_, marks_, strokes_, frames_, texts_;
  QHash<std::pair<QFont, QString>, std::optional<int>> knownRuns_;
  QHash<std::pair<QString, quint32>, std::optional<int>> knownGlyphs_;
  /// By a hash of their pixels, and by Qt's key, which is quicker.
  QHash<std::size_t, int> knownPixels_;
  QHash<qint64, int> knownImages_;
  std::set<QString> families_;
  std::set<QString> notices_;

  std::vector<int> stretches_;
  QPoint pen_;
  int percent_ = 100;
};

} // namespace katascope

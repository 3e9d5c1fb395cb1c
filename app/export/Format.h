#pragma once

#include "core/kata/Diagnostic.h"

#include <QSize>
#include <QString>

#include <memory>
#include <span>

namespace katascope {

class Writer;
struct WriterContext;

/// A kind of file that can be exported.
struct Format {
  enum class Kind {
    /// A file holds one step.
    Picture,
    /// A page per step.
    Document,
    /// A slide per step.
    Deck,
    Animation,
    /// Each step with its motion, for a browser to play.
    Player,
  };

  /// Without the dot.
  QString ending;
  QString title;
  Kind kind = Kind::Picture;
  std::unique_ptr<Writer> (*makeWriter)(const WriterContext& context) = nullptr;
  QSize defaultSize{1920, 1080};
  int framesPerSecond = 0;
  /// Needs ffmpeg, and even sides.
  bool isVideo = false;

  bool moves() const { return framesPerSecond > 0; }
  /// The size that the file will have.
  QSize fitted(QSize asked) const;
  /// A refusal says what to install.
  Result<void> checkAvailable() const;
};

std::span<const Format> allFormats();

/// By the file's ending, in any case. A refusal lists the endings.
Result<const Format*> findFormat(const QString& path);

} // namespace katascope

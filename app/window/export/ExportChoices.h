#pragma once

#include "app/export/Format.h"

namespace katascope {

/// What the export dialog remembers. Each format has its own, since a GIF is wanted smaller than a
/// picture, and a handout lighter than a video. A damaged value reads as its default.
struct ExportChoices {
  enum class Span { Current, All, Some };

  QSize size;
  /// A theme's id. Empty for the one on show.
  QString theme;
  Span span = Span::All;
  double speed = 1;
  bool withNotes = false;
  bool isHandout = false;

  static ExportChoices load(const Format& format);
  /// Also makes it the last format.
  void store(const Format& format) const;

  static const Format& lastFormat();
  /// One that still exists, or the user's documents.
  static QString lastFolder();
  static void storeFolder(const QString& folder);
};

} // namespace katascope

#pragma once

#include "app/export/Format.h"
#include "app/models/SlideSpec.h"
#include "widgets/stage/Theme.h"

#include <vector>

namespace katascope {

struct Talk;

/// What is exported. Its steps are counted straight through its slides.
struct ExportSource {
  enum class Kind {
    /// One slide. If its input has several parts, each is shown in turn.
    Kata,
    /// One slide, whose steps users know as chapters.
    Story,
    /// Users know its steps as the pages of its PDF.
    Talk,
  };

  Kind kind = Kind::Kata;
  std::vector<SlideSpec> slides;
  /// By default the first slide's.
  QString title{};
  /// The index of the first of these slides in its talk.
  int firstSlide = 0;
  /// What a talk calls its slides, where it names them.
  QStringList names{};

  /// Every step of a kata's or a story's slide.
  static ExportSource of(SlideSpec slide);
  static ExportSource of(const Talk& talk);

  /// The slides from one index to another, which must both exist.
  ExportSource excerpt(StepRange indexes) const;
  /// What users call the first step, in flags, messages and file names.
  int firstNumber() const { return kind == Kind::Kata ? 0 : 1; }
};

/// How it is exported.
struct ExportSettings {
  const Format* format = nullptr;
  QSize size;
  const Theme* theme = &allThemes().front();
  /// From 0, whatever users count from. By default every step, or the last for a single picture.
  std::optional<StepRange> range{};
  double speed = 1;
  /// For a picture: how far its step's motion has come.
  double fraction = 1;
  /// For a document, a deck or a player: the presenter's notes go into it.
  bool withNotes = false;
  /// For a document: only what an audience takes home, several pictures to a page.
  bool isHandout = false;

  bool isOnPaper() const {
    return format->kind == Format::Kind::Document && (withNotes || isHandout);
  }
};

struct ExportRequest {
  ExportSource source;
  ExportSettings settings;
  /// See OutputName.
  QString path;
};

} // namespace katascope

#pragma once

#include "app/models/KataInput.h"
#include "core/kata/Panes.h"
#include "core/kata/Step.h"

#include <QString>

#include <optional>
#include <variant>

namespace katascope {

struct TextSpec {
  QString title;
  /// Markdown.
  QString text;

  bool operator==(const TextSpec&) const = default;
};

struct KataSpec {
  QString kata;
  KataInput input;
  Panes panes{};

  bool operator==(const KataSpec&) const = default;
};

struct StorySpec {
  QString story;

  bool operator==(const StorySpec&) const = default;
};

/// A slide as plain data: what a page puts on the stage, a talk stores and an export is given.
struct SlideSpec {
  std::variant<TextSpec, KataSpec, StorySpec> content;
  /// By default every step. A story's step 0 is its chapter 1.
  std::optional<StepRange> range{};
  QString notes{};

  bool operator==(const SlideSpec&) const = default;
};

} // namespace katascope

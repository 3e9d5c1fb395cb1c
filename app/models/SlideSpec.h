#pragma once

#include "app/models/KataInput.h"
#include "app/stories/StorySpec.h"
#include "core/kata/Panes.h"
#include "core/kata/Step.h"

#include <QString>

#include <map>
#include <optional>
#include <variant>

namespace katascope {

namespace trace {
struct Trace;
}

/// The bytes of PNG, JPEG or SVG files in base 64, by name.
using Images = std::map<QString, QByteArray>;

struct TextSpec {
  QString title;
  /// Markdown.
  QString text;
  /// Those that it names. Without this an image is its description, as in format 1, and no fault.
  std::optional<Images> images{};

  bool operator==(const TextSpec&) const = default;
};

/// What someone's program did with an input, as a check found it.
struct CheckedAnswer {
  std::string expected;
  std::string actual;
  /// What went wrong, as a sentence. Empty if nothing did.
  std::string message;
  /// False after a crash or the like, when `actual` is only what it printed.
  bool isAnswer = true;

  bool operator==(const CheckedAnswer&) const = default;
};

struct KataSpec {
  QString kata;
  KataInput input;
  Panes panes{};
  /// With this, the slide has one step, which sets it beside the right answer.
  std::optional<CheckedAnswer> checked{};

  bool operator==(const KataSpec&) const = default;
};

struct TraceSpec {
  /// In a talk.
  QString name;
  std::shared_ptr<const trace::Trace> trace;
  Panes panes{};

  bool operator==(const TraceSpec&) const = default;
};

/// What the tests of a story's chapter were found to miss.
struct ChallengeSpec {
  /// Stands for the last chapter that has been challenged.
  static constexpr Step latest{-1};

  StorySpec story;
  Step chapter = latest;

  bool operator==(const ChallengeSpec&) const = default;
};

/// A slide as plain data: what a page puts on the stage, a talk stores and an export is given.
struct SlideSpec {
  std::variant<TextSpec, KataSpec, StorySpec, TraceSpec, ChallengeSpec> content;
  /// By default every step. A story's step 0 is its chapter 1.
  std::optional<StepRange> range{};
  QString notes{};
  /// A kata or story slide puts a question before each answer.
  bool asks = false;
  /// A text slide brings its list items a step at a time.
  bool reveals = false;

  bool isText() const { return std::holds_alternative<TextSpec>(content); }
  /// The story that it shows a part of. Null if there is none.
  StorySpec* story() {
    auto* challenge = std::get_if<ChallengeSpec>(&content);
    return challenge ? &challenge->story : std::get_if<StorySpec>(&content);
  }
  const StorySpec* story() const {
    const auto* challenge = std::get_if<ChallengeSpec>(&content);
    return challenge ? &challenge->story : std::get_if<StorySpec>(&content);
  }
  bool operator==(const SlideSpec&) const = default;
};

} // namespace katascope

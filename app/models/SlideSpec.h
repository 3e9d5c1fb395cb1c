#pragma once

#include "app/models/KataInput.h"
#include "app/stories/StorySpec.h"
#include "core/kata/Panes.h"
#include "core/kata/Step.h"
#include "core/kata/Timer.h"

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

/// Several stories on one clock.
struct DojoSpec {
  std::vector<StorySpec> stories;
  bool showsScores = false;

  bool operator==(const DojoSpec&) const = default;
};

/// What a story's slide shows in place of its chapters as they come. All but a comparison are for
/// its first chapter.
struct StoryView {
  enum class Picture { Own, Rhythm, Table, Failure };

  Picture picture = Picture::Own;
  /// The name of a test whose result is drawn, or an input that is tried.
  QString test{};
  QString input{};
  /// A chapter to set beside each, and its story if that is another.
  std::optional<Step> compared{};
  std::optional<StorySpec> comparedStory{};

  bool operator==(const StoryView&) const = default;
};

/// A slide as plain data: what a page puts on the stage, a talk stores and an export is given.
struct SlideSpec {
  std::variant<TextSpec, KataSpec, StorySpec, TraceSpec, ChallengeSpec, DojoSpec> content;
  /// By default every step. A story's step 0 is its chapter 1.
  std::optional<StepRange> range{};
  QString notes{};
  /// A kata or story slide puts a question before each answer.
  bool asks = false;
  /// A text slide brings its list items a step at a time.
  bool reveals = false;
  StoryView view{};
  /// On a text slide or a board.
  std::optional<Timer> timer{};

  bool canHaveTimer() const { return isText() || std::holds_alternative<DojoSpec>(content); }
  bool isText() const { return std::holds_alternative<TextSpec>(content); }
  /// Every story that it shows a part of, its own first.
  std::vector<StorySpec*> stories() { return storiesOf<StorySpec>(*this); }
  std::vector<const StorySpec*> stories() const { return storiesOf<const StorySpec>(*this); }
  bool operator==(const SlideSpec&) const = default;

private:
  template <typename Told, typename Spec>
  static std::vector<Told*> storiesOf(Spec& spec) {
    std::vector<Told*> all;
    if (auto* story = std::get_if<StorySpec>(&spec.content)) {
      all.push_back(story);
    } else if (auto* challenge = std::get_if<ChallengeSpec>(&spec.content)) {
      all.push_back(&challenge->story);
    } else if (auto* dojo = std::get_if<DojoSpec>(&spec.content)) {
      for (Told& one : dojo->stories) {
        all.push_back(&one);
      }
    }
    if (spec.view.comparedStory) {
      all.push_back(&*spec.view.comparedStory);
    }
    return all;
  }
};

} // namespace katascope

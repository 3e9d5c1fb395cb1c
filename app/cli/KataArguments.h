#pragma once

#include "app/cli/Arguments.h"
#include "app/katas/Kata.h"
#include "app/stories/StoryLibrary.h"

namespace katascope {

/// The `KATA [INPUT]` of a command line, with the kata's options.
struct KataArguments {
  const Kata* kata = nullptr;
  /// Every option, the defaults included.
  Options options;
  /// The remaining words or --file. Nothing if neither was given.
  std::optional<InputSource> source;

  /// The first word names the kata. Refuses another kata's option.
  static Result<KataArguments> from(const Arguments& arguments);

  /// Decodes the source; with none, gives the kata's first example.
  Result<KataInput> input() const;
};

/// The remaining words from `position` on, or --file. Nothing if neither was given.
Result<std::optional<InputSource>> sourceFrom(const Arguments& arguments, std::size_t position);

/// A story's name, or the path of its file. Prints its warnings.
Result<StorySpec> storyFrom(const std::string& word, Colouring colouring, AnswerSink& sink);

/// Prints what decoding guessed, and the reading's warnings and errors.
void report(const SolvedInput& solvedInput, AnswerSink& sink);

} // namespace katascope

#pragma once

#include "app/cli/Verb.h"
#include "core/kata/AnswerSink.h"
#include "core/kata/Options.h"

#include <cstdint>
#include <map>

namespace katascope {

/// What follows the verb. Flags may stand anywhere, as `--flag value` or `--flag=value`.
///
/// QCommandLineParser is not used because input may begin with a dash ("-1 2", "|---|"), and its
/// bytes must reach the decoder unchanged.
class Arguments {
public:
  static Result<Arguments> parse(std::span<const std::string> given,
                                 const std::vector<Flag>& flags);

  /// Everything that is not a flag, with what follows `--`.
  const std::vector<std::string>& words() const { return words_; }
  /// How many of the words stand before `--`; none if there is no `--`.
  std::optional<std::size_t> wordsBeforeDashes() const { return wordsBeforeDashes_; }

  bool has(std::string_view flag) const { return values_.contains(flag); }
  /// The last, where a flag is repeated.
  std::optional<std::string> value(std::string_view flag) const;
  std::vector<std::string> values(std::string_view flag) const;
  AnswerFormat format() const { return has("json") ? AnswerFormat::Json : AnswerFormat::Text; }
  /// Those of the options that were given.
  Options options(const std::vector<OptionSpec>& specs) const;
  /// Nothing if the flag is absent. A refusal names the flag and the bounds.
  Result<std::optional<std::int64_t>> integer(std::string_view flag, std::int64_t least,
                                              std::int64_t most) const;
  Result<std::optional<double>> number(std::string_view flag, double least, double most) const;

private:
  std::vector<std::string> words_;
  std::optional<std::size_t> wordsBeforeDashes_;
  std::map<std::string, std::vector<std::string>, std::less<>> values_;
};

} // namespace katascope

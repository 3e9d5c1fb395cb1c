#pragma once

#include "core/kata/Diagnostic.h"

#include <string_view>

namespace katascope {

enum class AnswerFormat { Text, Json };

/// Takes answers as they are made, so that a long one is never held whole.
class AnswerSink {
public:
  virtual ~AnswerSink() = default;

  /// A piece of the answer, of any length. The writer adds its own line ends.
  virtual void write(std::string_view text) = 0;
  virtual void warn(const Diagnostic& warning) = 0;
  void warnOfAll(const Warnings& warnings) {
    for (const Diagnostic& warning : warnings) {
      warn(warning);
    }
  }
  /// Bad input. Further answers may follow, but the run as a whole has failed.
  virtual void fail(const Diagnostic& error) = 0;
};

/// Keeps everything in memory.
struct CollectedAnswers final : AnswerSink {
  std::string answers;
  Warnings warnings;
  std::vector<Diagnostic> errors;

  void write(std::string_view text) override { answers += text; }
  void warn(const Diagnostic& warning) override { warnings.push_back(warning); }
  void fail(const Diagnostic& error) override { errors.push_back(error); }
};

} // namespace katascope

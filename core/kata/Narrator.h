#pragma once

#include "core/kata/Listing.h"
#include "core/kata/Question.h"

#include <string>
#include <vector>

namespace katascope {

struct Variable {
  std::string name;
  std::string value;

  bool operator==(const Variable&) const = default;
};

/// The line of real code that a step is running.
struct CodePointer {
  /// Lives as long as the program.
  const Listing* listing = nullptr;
  /// The name of a `// @name` mark in it.
  std::string mark;
};

/// Why a step happens, in words for the audience.
struct Explanation {
  std::string caption;
  std::vector<Variable> variables{};
  std::vector<CodePointer> code{};

  Explanation inLanguage(const std::string& language) && {
    for (CodePointer& pointer : code) {
      pointer.listing = &pointer.listing->inLanguage(language);
      for (Variable& variable : variables) {
        variable.name = pointer.listing->spellingOf(variable.name);
      }
    }
    return std::move(*this);
  }
};

/// Words a trace. The model layer implements this and the stage shows it, so neither needs the
/// other.
class Narrator {
public:
  virtual ~Narrator() = default;

  virtual int stepCount() const = 0;
  virtual Explanation explain(Step step) const = 0;
  /// What the picture holds after the step, for someone who cannot see it.
  virtual std::string pictureAt(Step step) const = 0;
  /// How long the step takes when played at 1x.
  virtual double secondsFor(Step step) const = 0;
  /// What can be predicted of the steps after the range's first, in their order.
  virtual std::vector<Question> questionsIn(StepRange /*range*/) const { return {}; }
};

} // namespace katascope

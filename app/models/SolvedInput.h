#pragma once

#include "app/models/KataInput.h"
#include "core/kata/AnswerSink.h"
#include "core/kata/Narrator.h"

#include <QString>

namespace katascope {

class SolvedInput;
using SolvedInputPtr = std::shared_ptr<const SolvedInput>;

/// How the input was understood.
struct Reading {
  /// Such as "Read as 5 × 5, separated by tabs".
  QString summary;
  Warnings warnings{};
  /// Parts of the input that were refused while the rest was answered.
  std::vector<Diagnostic> errors{};
};

/// A solved input: a kata's trace, with the words for it. Immutable, so any thread may use it.
///
/// An input may have several parts, as a file has many deals. The steps are those of one part, and
/// the reading and the answer are those of the whole.
class SolvedInput : public Narrator, public std::enable_shared_from_this<SolvedInput> {
public:
  /// Long enough both for the step's motion and to read its caption.
  double secondsFor(Step step) const final;
  virtual double secondsToMove(Step /*step*/) const { return 1; }

  virtual Reading reading() const = 0;
  /// Writes what `solve` prints. Warnings and errors belong to the reading.
  virtual void print(AnswerSink& sink, AnswerFormat format) const = 0;

  virtual int partCount() const { return 1; }
  /// The same input, with the steps of another part.
  virtual SolvedInputPtr part(int /*index*/) const { return shared_from_this(); }
  /// Input that gives just the part whose steps these are. Null if that is the whole input.
  virtual SharedText partText() const { return nullptr; }

  /// What `solve` prints, less the final line end.
  std::string answer() const;
};

} // namespace katascope

#pragma once

#include "app/models/SolvedInput.h"
#include "core/snail/Trace.h"
#include "core/snail/reader/Reader.h"

#include <QCoreApplication>

namespace katascope {

/// A grid that has been read, with the code, variables and pace of its steps.
class SolvedSnail final : public SolvedInput {
  Q_DECLARE_TR_FUNCTIONS(SolvedSnail)

public:
  SolvedSnail(snail::GridReading reading, snail::Method method);

  const snail::Trace& trace() const { return trace_; }
  snail::Method method() const { return method_; }

  int stepCount() const override { return trace_.stepCount(); }
  Explanation explain(Step step) const override;
  std::string pictureAt(Step step) const override;
  double secondsToMove(Step step) const override;
  std::vector<Question> questionsIn(StepRange range) const override;
  Reading reading() const override;
  void print(AnswerSink& sink, AnswerFormat format) const override;

private:
  /// Whether the step rests on its turn. The last one rests on the whole result.
  bool restsOnTurn(Step step) const;
  std::vector<Variable> variablesAt(Step step) const;
  std::vector<CodePointer> codeAt(Step step) const;

  snail::Trace trace_;
  snail::Method method_;
  snail::Form form_;
  Warnings warnings_;
};

} // namespace katascope

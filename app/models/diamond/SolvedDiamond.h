#pragma once

#include "app/models/SolvedInput.h"
#include "core/diamond/Trace.h"

#include <QCoreApplication>

namespace katascope {

/// Words a diamond's trace.
class SolvedDiamond final : public SolvedInput {
  Q_DECLARE_TR_FUNCTIONS(SolvedDiamond)

public:
  explicit SolvedDiamond(diamond::Trace trace) : trace_(std::move(trace)) {}

  const diamond::Trace& trace() const { return trace_; }

  int stepCount() const override { return trace_.stepCount(); }
  Explanation explain(Step step) const override;
  std::string pictureAt(Step step) const override;
  double secondsToMove(Step step) const override;
  std::vector<Question> questionsIn(StepRange range) const override;
  Reading reading() const override;
  void print(AnswerSink& sink, AnswerFormat format) const override;

private:
  Explanation explainFact(diamond::Measured fact) const;
  Explanation explainFact(const diamond::Floor& floor) const;
  Explanation explainFact(diamond::Finished fact) const;
  Explanation explanation(const QString& caption, std::string mark) const;
  QString letter() const;
  static QString spaces(int count);

  diamond::Trace trace_;
};

} // namespace katascope

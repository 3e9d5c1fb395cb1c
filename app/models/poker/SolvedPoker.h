#pragma once

#include "app/models/SolvedInput.h"
#include "core/poker/DealBook.h"
#include "core/poker/Trace.h"

#include <QCoreApplication>

namespace katascope {

using SharedBook = std::shared_ptr<const poker::DealBook>;

/// Every deal of an input, with the steps of one of them.
class SolvedPoker final : public SolvedInput {
  Q_DECLARE_TR_FUNCTIONS(SolvedPoker)

public:
  SolvedPoker(SharedBook book, int index);

  /// Refuses input in which no deal can be read.
  static Result<SolvedInputPtr> read(const KataInput& input, const IsCancelled& isCancelled = {});

  const SharedBook& book() const { return book_; }
  int index() const { return index_; }
  const poker::Trace& trace() const { return trace_; }

  int stepCount() const override { return trace_.stepCount(); }
  Explanation explain(Step step) const override;
  std::string pictureAt(Step step) const override;
  double secondsToMove(Step step) const override;
  std::vector<Question> questionsIn(StepRange range) const override;
  Reading reading() const override;
  void print(AnswerSink& sink, AnswerFormat format) const override;

  int partCount() const override { return book_->dealCount(); }
  SolvedInputPtr part(int index) const override;
  SharedText partText() const override;

private:
  QString summary() const;

  SharedBook book_;
  int index_;
  poker::Trace trace_;
};

} // namespace katascope

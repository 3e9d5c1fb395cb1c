#pragma once

#include "core/kata/Question.h"
#include "core/poker/Trace.h"

#include <QCoreApplication>

#include <memory>

namespace katascope {

/// Asks for the hands' categories, the winner and the deciding card, as soon as the cards lie face
/// up: each later step would be a part of the answer.
class PokerQuestions {
  Q_DECLARE_TR_FUNCTIONS(PokerQuestions)

public:
  explicit PokerQuestions(const poker::Trace& trace)
      : trace_(std::make_shared<poker::Trace>(trace)) {}

  std::vector<Question> in(StepRange range) const;

private:
  Question categoryOf(int seat) const;
  Question winner() const;
  Question decidingCard(const poker::Round& round) const;
  QString nameOf(int seat) const;

  /// Shared with the questions, which outlive this.
  std::shared_ptr<const poker::Trace> trace_;
};

} // namespace katascope

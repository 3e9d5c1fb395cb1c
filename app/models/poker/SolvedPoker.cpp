#include "app/models/poker/SolvedPoker.h"

#include "app/models/poker/PokerCaptions.h"
#include "app/models/poker/PokerQuestions.h"
#include "app/models/poker/ShownCode.h"
#include "core/kata/Text.h"
#include "core/poker/Description.h"

namespace katascope {
namespace {

using namespace poker;

/// Passes on the answers alone, since the reading has the warnings and errors.
class AnswersOnly final : public AnswerSink {
public:
  explicit AnswersOnly(AnswerSink& sink) : sink_(sink) {}

  void write(std::string_view text) override { sink_.write(text); }
  void warn(const Diagnostic& /*warning*/) override {}
  void fail(const Diagnostic& /*error*/) override {}

private:
  AnswerSink& sink_;
};

} // namespace

SolvedPoker::SolvedPoker(SharedBook book, int index)
    : book_(std::move(book)), index_(index), trace_(book_->dealAt(index), book_->rules().aceLow) {}

Result<SolvedInputPtr> SolvedPoker::read(const KataInput& input, const IsCancelled& isCancelled) {
  auto book = std::make_shared<const DealBook>(input.text, Rules::from(input.options), isCancelled);
  if (isCancelled && isCancelled()) {
    return readingCancelled();
  }
  if (book->dealCount() == 0) {
    return Failure(book->errors().front());
  }
  return std::make_shared<SolvedPoker>(std::move(book), 0);
}

Explanation SolvedPoker::explain(Step step) const {
  return {std::visit(PokerCaptions(trace_), trace_.at(step)).toStdString(),
          variablesAt(trace_, step),
          {codeAt(trace_, step)}};
}

std::string SolvedPoker::pictureAt(Step step) const {
  return poker::pictureAt(trace_, step);
}

double SolvedPoker::secondsToMove(Step step) const {
  const auto* rung = std::get_if<Rung>(&trace_.at(step));
  const bool sorts = rung ? !rung->fitting.empty() : step == Trace::stepOf(Opening::ValuesCounted);
  if (sorts) {
    return 2.1;
  }
  return rung ? 0.7 : 1.2;
}

std::vector<Question> SolvedPoker::questionsIn(StepRange range) const {
  return PokerQuestions(trace_).in(range);
}

Reading SolvedPoker::reading() const {
  return {summary(), book_->warnings(), book_->errors()};
}

QString SolvedPoker::summary() const {
  if (partCount() > 1) {
    return tr("Read as %1 deals").arg(QString::fromStdString(grouped(partCount())));
  }
  const Deal& deal = trace_.deal();
  const int cards = deal.hands.front().cards.size();
  const bool even =
      std::ranges::all_of(deal.hands, [&](const Hand& hand) { return hand.cards.size() == cards; });
  QString hands = deal.size() == 1 ? tr("1 hand") : tr("%1 hands").arg(deal.size());
  if (even) {
    hands = (cards == 1 ? tr("%1 of %2 card") : tr("%1 of %2 cards")).arg(hands).arg(cards);
  }
  return deal.board.empty()
             ? tr("Read as %1").arg(hands)
             : tr("Read as %1, with a board of %2").arg(hands).arg(deal.board.size());
}

void SolvedPoker::print(AnswerSink& sink, AnswerFormat format) const {
  AnswersOnly answers(sink);
  solve(book_->source(), book_->rules(), format, answers);
}

SolvedInputPtr SolvedPoker::part(int index) const {
  return std::make_shared<SolvedPoker>(book_, index);
}

SharedText SolvedPoker::partText() const {
  return book_->rows().size() == 1
             ? nullptr
             : shareText(std::string(book_->spanOfDeal(index_).in(*book_->text())));
}

} // namespace katascope

#include "app/models/poker/PokerModel.h"

#include "core/kata/Text.h"
#include "core/poker/RandomDeal.h"

namespace katascope {

using namespace poker;

PokerModel::PokerModel(QObject* parent) : KataModel(declaration(), parent) {
  connect(this, &KataModel::solved, this, [this] {
    const SharedBook& book = shown().book();
    deals_.setBook(book);
    emit rowShown(book->rowOfDeal(shown().index()), deals_.tally());
    setDraft(shown().trace().deal(), book->text(), book->spanOfDeal(shown().index()));
    emit traceChanged(shown().trace(), solvedInput(), lastGoodInput().options);
  });
  connect(this, &KataModel::refused, this, [this] {
    if (trim(*input().text).empty()) {
      setDraft({}, shareText({}), {});
    }
  });
}

const SolvedPoker& PokerModel::shown() const {
  return dynamic_cast<const SolvedPoker&>(*solvedInput());
}

Layout PokerModel::layout() const {
  return Rules::from(input().options).layout();
}

void PokerModel::setDraft(Deal deal, SharedText source, TextSpan span) {
  draft_ = std::move(deal);
  draftSource_ = std::move(source);
  draftSpan_ = span;
  emit draftChanged(draft_, layout());
}

void PokerModel::toggleCard(Card card, Target target) {
  if (auto changed = withCardToggled(draft_, card, target, layout())) {
    rewrite(std::move(*changed));
  } else {
    emit pickRefused(QString::fromStdString(changed.error().message));
  }
}

void PokerModel::clearDeal() {
  rewrite({});
}

void PokerModel::rewrite(Deal deal) {
  std::string text = *draftSource_;
  text.replace(draftSpan_.offset, draftSpan_.length, textOf(deal, layout()));
  setDraft(std::move(deal), draftSource_, draftSpan_);
  setText(std::move(text));
  // Whoever picks cards wants to see what they make, without a replay after each click.
  if (!error()) {
    playback().last();
  }
}

void PokerModel::dealAtRandom(std::optional<Category> category) {
  DealRequest request{.hands = std::max(1, draft_.size()),
                      .board = draft_.board.size(),
                      .category = category,
                      .aceLow = Rules::from(input().options).aceLow};
  if (layout() == Layout::PlayerPerLine) {
    request.cards = 2;
    request.board = 5;
  } else if (!draft_.hands.empty()) {
    request.cards = draft_.hands.front().cards.size();
  }
  if (category) {
    request.cards = std::max(request.cards, Strength::places - request.board);
  }
  request.cards = std::min(request.cards, Cards::capacity - request.board);
  request.hands = std::min(request.hands, (deckSize - request.board) / std::max(1, request.cards));

  Deal deal = randomDeal(random_, request);
  for (int seat = 0; seat < std::min(deal.size(), draft_.size()); ++seat) {
    deal.hands[seat].name = draft_.hands[seat].name;
    deal.hands[seat].labelled = draft_.hands[seat].labelled;
  }
  setText(textOf(deal, layout()));
}

void PokerModel::openRow(int row) {
  if (const auto index = deals_.dealAt(row)) {
    showPart(*index);
  }
}

} // namespace katascope

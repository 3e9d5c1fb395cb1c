#include "widgets/poker/PokerTraceScene.h"

#include "core/poker/reader/Reader.h"
#include "widgets/stage/Rects.h"
#include "widgets/stage/Words.h"

namespace katascope {
namespace {

constexpr int mostHoldingRows = 3;
constexpr double heldPitch = 1.08;
constexpr double heldGap = 0.5;

struct HeldCard {
  poker::Card card;
  /// From the left, in widths of a card.
  double offset = 0;
};

std::vector<HeldCard> heldIn(const std::string& text) {
  constexpr std::size_t most = 20;
  const auto deck = poker::fullDeck();
  std::vector<HeldCard> held;
  double offset = 0;
  for (const QString& word : QString::fromStdString(text.substr(0, 5 * most)).split(u' ')) {
    const auto* card =
        std::ranges::find(deck, word.toStdString(), [](poker::Card one) { return textOf(one); });
    if (card != deck.end()) {
      held.push_back({*card, offset});
    }
    offset += card == deck.end() ? heldGap : heldPitch;
  }
  return held;
}

const Variable* named(const std::vector<Variable>& holdings, const std::string& name) {
  const auto found = std::ranges::find(holdings, name, &Variable::name);
  return found == holdings.end() ? nullptr : &*found;
}

} // namespace

PokerTraceScene::PokerTraceScene(trace::SharedTrace trace, Deck deck,
                                 std::shared_ptr<const Scene> ranking)
    : trace_(std::move(trace)), deck_(deck), ranking_(std::move(ranking)) {
  const poker::Deal deal = poker::readDeal(trace_->answer.input).value();
  for (int seat = 0; seat < deal.size(); ++seat) {
    const QString name = tr("Dealt to %1").arg(QString::fromStdString(deal.hands[seat].name));
    deal_.push_back(
        {(deal.size() == 1 ? tr("Dealt") : name).toStdString(), textOf(deal.cardsAt(seat))});
  }
  for (const trace::TraceStep& step : trace_->steps) {
    rows_ = std::clamp(static_cast<int>(step.cards.size()), rows_, mostHoldingRows);
  }
}

std::vector<Variable> PokerTraceScene::holdingsAt(Step step) const {
  const trace::TraceStep& line = trace_->at(std::min(step, trace_->closing().previous()));
  std::vector<Variable> holdings = line.cards;
  while (std::ssize(holdings) > rows_) {
    const auto idle = std::ranges::find_if(holdings, [&](const Variable& one) {
      return std::ranges::count(line.changed, one.name) == 0;
    });
    holdings.erase(idle == holdings.end() ? holdings.begin() : idle);
  }
  return holdings.empty() ? deal_ : holdings;
}

QString PokerTraceScene::describe(Step step) const {
  if (showsRanking(step)) {
    return ranking_->describe({});
  }
  QStringList parts;
  for (const Variable& holding : holdingsAt(step)) {
    std::vector<poker::Card> cards;
    std::ranges::transform(heldIn(holding.value), std::back_inserter(cards), &HeldCard::card);
    parts << tr("%1: %2.").arg(briefly(holding.name), QString::fromStdString(wordsOf(cards)));
  }
  return parts.join(u' ');
}

bool PokerTraceScene::showsRanking(Step step) const {
  return (trace_->answered && step >= trace_->answered) || step == trace_->closing();
}

QString PokerTraceScene::deedAt(Step step) const {
  return step == trace_->answered
             ? tr("gives the verdict: %1").arg(briefly(trace_->answer.actual, 20))
             : QString();
}

void PokerTraceScene::paint(Canvas& canvas, const PictureArea& area, Moment moment) const {
  if (showsRanking(moment.step)) {
    ranking_->paint(canvas, area.main, moment);
    return;
  }
  QRectF rest = area.main;
  for (const Variable& holding : holdingsAt(moment.step)) {
    paintHolding(canvas, takeTop(rest, area.main.height() / rows_), holding, moment);
  }
}

// A card that the variable held before slides to its new place, and a new one is turned over.
void PokerTraceScene::paintHolding(Canvas& canvas, QRectF row, const Variable& holding,
                                   Moment moment) const {
  const std::vector<Variable> earlier = holdingsAt(moment.step.previous());
  const Variable* before = named(earlier, holding.name);
  const std::vector<HeldCard> cards = heldIn(holding.value);
  const std::vector<HeldCard> old = heldIn(before ? before->value : "");
  canvas.text(
      takeTop(row, canvas.font(28) * 1.5), briefly(holding.name),
      {.colour = before && *before == holding ? canvas.theme().muted : canvas.theme().nowText,
       .size = canvas.font(28),
       .face = Face::Mono,
       .align = atLeft,
       .overflow = Overflow::Elide});
  const double span =
      std::max(5 * heldPitch + 4 * heldGap, cards.empty() ? 0 : cards.back().offset + 1);
  const double width =
      std::max(1.0, std::min(row.width() / span, (row.height() - canvas.px(10)) / cardAspect));
  for (const HeldCard& held : cards) {
    const auto was = std::ranges::find(old, held.card, &HeldCard::card);
    const double offset = was == old.end()
                              ? held.offset
                              : std::lerp(was->offset, held.offset, eased(moment.fraction));
    paintCard(canvas, {row.left() + offset * width, row.top(), width, width * cardAspect},
              {deck_, width < narrowestArt(canvas.scale())}, held.card,
              was == old.end() ? eased(moment.fraction) : 1);
  }
}

} // namespace katascope

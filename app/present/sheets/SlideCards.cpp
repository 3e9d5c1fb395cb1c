#include "app/present/sheets/SlideCards.h"

#include "app/present/SlideWords.h"
#include "app/slides/BuiltSlide.h"
#include "widgets/stage/Miniature.h"
#include "widgets/stage/WindowStyle.h"

namespace katascope {

SlideCards::SlideCards(TalkModel& talk, QObject* parent)
    : QIdentityProxyModel(parent), talk_(talk) {
  setSourceModel(&talk);
  // Queued, so that the painted card is in its place by then.
  connect(
      &background_, &Background::busyChanged, this,
      [this](bool busy) {
        if (!busy && talk_.rowCount() > 0) {
          emit dataChanged(index(0, 0), index(talk_.rowCount() - 1, 0), {Qt::DecorationRole});
        }
      },
      Qt::QueuedConnection);
}

QVariant SlideCards::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) {
    return {};
  }
  switch (role) {
  case Qt::DisplayRole:
    return titleOf(talk_.slide(index.row()));
  case DetailRole:
    return extentOf(talk_.slide(index.row()).spec);
  case Qt::DecorationRole:
    return cardFor(index.row()).image;
  case ProblemRole:
    return cardFor(index.row()).problem;
  case StepCountRole:
    if (const int count = cardFor(index.row()).stepCount; count > 0) {
      return count;
    }
    return {};
  default:
    return QIdentityProxyModel::data(index, role);
  }
}

const SlideCards::Card& SlideCards::cardFor(int row) const {
  constexpr std::size_t kept = 200;
  const SlideSpec& spec = talk_.slide(row).spec;
  const Theme* chosen = findTheme(talk_.talk().theme);
  Card wanted{{spec.content, spec.range}, chosen ? chosen : &windowTheme()};
  const auto found = std::ranges::find_if(cards_, [&](const Card& card) {
    return card.theme == wanted.theme && card.spec == wanted.spec;
  });
  if (found != cards_.end()) {
    cards_.splice(cards_.begin(), cards_, found);
    return cards_.front();
  }
  // While a range is being edited, the picture before stands in, and the step count still holds.
  const auto alike = std::ranges::find_if(
      cards_, [&](const Card& card) { return card.spec.content == spec.content; });
  if (alike != cards_.end()) {
    wanted.image = alike->image;
    wanted.stepCount = alike->stepCount;
  }
  cards_.push_front(std::move(wanted));
  if (cards_.size() > kept) {
    cards_.pop_back();
  }
  paintNext();
  return cards_.front();
}

void SlideCards::paintNext() const {
  const auto waiting = std::ranges::find(cards_, false, &Card::isPainted);
  if (waiting == cards_.end() || background_.isBusy()) {
    return;
  }
  background_.start(
      [card = *waiting](Job& job) { return Result<Card>(painted(card, job)); },
      [this, blank = Card{waiting->spec, waiting->theme, true}](const Result<Card>& result) {
        const Card done = result.value_or(blank);
        std::ranges::replace_if(
            cards_,
            [&](const Card& card) { return card.theme == done.theme && card.spec == done.spec; },
            done);
        paintNext();
      });
}

SlideCards::Card SlideCards::painted(Card card, Job& job) {
  card.isPainted = true;
  // A kata is known by its result, unless the room is to guess that, and a story by its first
  // chapter.
  SlideSpec spec = card.spec;
  if (std::holds_alternative<StorySpec>(spec.content)) {
    const Step first = spec.range.value_or(StepRange()).first;
    spec.range = {first, first};
  }
  if (const auto built = buildSlide(spec, job)) {
    card.image = QImage(fullSlide / 4, QImage::Format_RGB32);
    QPainter painter(&card.image);
    TextLog log;
    paintMiniature(
        painter, {*built->slide, *card.theme, {spec.asks ? built->range.first : built->range.last}},
        fullSlide, card.image.rect(), &log);
    card.problem = log.cutOff(fullSlide).isEmpty() ? QString() : tr("Text is cut off");
    if (!built->flaws.empty()) {
      card.problem = tr("A picture cannot be shown");
    }
    card.stepCount = built->slide->stepCount();
  } else {
    card.problem = tr("Cannot be shown");
    // With its steps known, a range that is too long can be mended.
    card.stepCount = buildSlide({spec.content}, job)
                         .map([](const BuiltSlide& whole) { return whole.range.count(); })
                         .value_or(0);
  }
  return card;
}

} // namespace katascope

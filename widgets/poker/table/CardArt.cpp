#include "widgets/poker/table/CardArt.h"

#include "widgets/poker/table/ProjectorDeck.h"
#include "widgets/stage/Rects.h"

#include <QCache>
#include <QStandardPaths>
#include <QSvgRenderer>

#include <mutex>
#include <numbers>

namespace katascope {
namespace {

using namespace poker;

QString elementOf(std::optional<Card> card) {
  if (!card) {
    return QStringLiteral("back");
  }
  const std::string_view suit = nameOf(card->suit);
  const bool court = card->rank > Rank::Ten && card->rank < Rank::Ace;
  const std::string rank = court ? std::string(nameOf(card->rank))
                                 : std::to_string(card->rank == Rank::Ace ? 1 : card->value());
  return QString::fromStdString(std::string(suit.substr(0, suit.size() - 1)) + '_' + rank);
}

class CardCache {
public:
  QImage image(CardLook look, std::optional<Card> card, QSize pixels) {
    const std::scoped_lock lock(mutex_);
    const qint64 face = (card ? card->index() : deckSize) * 8 + static_cast<int>(look.deck) * 2 +
                        (look.plain ? 1 : 0);
    const qint64 key = (face << 40) | (qint64{pixels.width()} << 20) | pixels.height();
    if (const QImage* found = images_.object(key)) {
      return *found;
    }
    QImage made = render(look, card, pixels);
    images_.insert(key, new QImage(made), made.sizeInBytes());
    return made;
  }

private:
  QImage render(CardLook look, std::optional<Card> card, QSize pixels) {
    QImage result(pixels, QImage::Format_ARGB32_Premultiplied);
    result.fill(Qt::transparent);
    QPainter painter(&result);
    const QString element = elementOf(card);
    if (!look.plain && artOf(look.deck).elementExists(element)) {
      artOf(look.deck).render(&painter, element, result.rect());
      result.setText(
          QStringLiteral("Copyright"),
          QStringLiteral("The cards are the neoclassical deck of GNOME Aisleriot, by its artists, "
                         "under the GNU GPL 3 or later (gnu.org/licenses/gpl-3.0). Their "
                         "source is at download.gnome.org/sources/aisleriot."));
    } else {
      QSvgRenderer(projectorCardSvg(card, look.deck == Deck::FourColour, pixels.width()))
          .render(&painter, result.rect());
    }
    return result;
  }

  QSvgRenderer& artOf(Deck deck) {
    const auto [entry, isNew] = art_.try_emplace(deck);
    if (const QString file = isNew ? artFileOf(deck) : QString(); !file.isEmpty()) {
      entry->second.load(file);
    }
    return entry->second;
  }

  std::mutex mutex_;
  std::map<Deck, QSvgRenderer> art_;
  QCache<qint64, QImage> images_{48 << 20};
};

/// On whole device pixels an image is copied as it is, which is both sharp and quick.
QRectF snappedToPixels(const QPainter& painter, const QRectF& rect, QSize pixels) {
  const QTransform toDevice = painter.deviceTransform();
  return toDevice.inverted().mapRect(QRectF(toDevice.map(rect.topLeft()).toPoint(), pixels));
}

} // namespace

Deck deckOf(const Options& options) {
  if (isChosen(options, "deck", "projector")) {
    return Deck::Projector;
  }
  return isChosen(options, "deck", "four-colour") ? Deck::FourColour : Deck::Classic;
}

QString artFileOf(Deck deck) {
  if (deck == Deck::Projector) {
    return {};
  }
  return QStandardPaths::locate(QStandardPaths::GenericDataLocation,
                                deck == Deck::Classic
                                    ? QStringLiteral("aisleriot/cards/neoclassical.svgz")
                                    : QStringLiteral("aisleriot/cards/neoclassical_4_color.svgz"));
}

QImage cardImage(CardLook look, std::optional<Card> card, QSize pixels) {
  static CardCache cache;
  return cache.image(look, card, pixels.expandedTo({1, 1}));
}

void paintCard(Canvas& canvas, const QRectF& rect, CardLook look, Card card, double turn,
               double share) {
  // A page may be zoomed, so its images get up to twice the pixels that a 1080p slide would give
  // them. Ten court cards any wider than this would take a PDF past a megabyte in newer Qt, which
  // keeps all of a JPEG's colour.
  constexpr double widestOnPage = 200;
  const double density = canvas.isVector() ? std::clamp(widestOnPage / rect.width(),
                                                        1 / canvas.px(1), 2 / canvas.px(1))
                                           : canvas.deviceScale();
  const QSize pixels = (rect.size() * density).toSize();
  const QImage image = cardImage(look, turn < 0.5 ? std::nullopt : std::optional(card), pixels);
  QPainter& painter = canvas.painter();
  if ((turn > 0 && turn < 1) || share < 1) {
    const double width = rect.width() * std::abs(std::cos(turn * std::numbers::pi));
    painter.drawImage(centredAt(rect.center(), QSizeF(width, rect.height()) * share), image);
  } else {
    painter.drawImage(canvas.isVector() ? rect : snappedToPixels(painter, rect, pixels), image);
  }
}

void paintCardRing(Canvas& canvas, const QRectF& rect) {
  const double width = std::max(2.5, rect.width() * 0.06);
  canvas.outline(inset(rect, width * 0.1), canvas.theme().now, rect.width() * cardCorner, width);
}

double narrowestArt(const Scale& scale) {
  return scale.font(28) * 4.3;
}

} // namespace katascope

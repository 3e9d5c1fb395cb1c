#include "widgets/text/TextSlide.h"

#include "widgets/stage/Motion.h"
#include "widgets/stage/Rects.h"
#include "widgets/stage/TimerFace.h"
#include "widgets/text/MarkdownDocument.h"
#include "widgets/text/MarkdownPage.h"
#include "widgets/text/Pictures.h"

namespace katascope {
namespace {

constexpr int longestTitle = 1000;
constexpr int longestText = 8000;

} // namespace

TextSlide::TextSlide(const QString& title, const QString& markdown, Items items)
    : title_(title.left(longestTitle).trimmed()), markdown_(markdown.left(longestText)),
      pieces_(items == Items::AtOnce ? QStringList(plainTextOf(markdown_.root()))
                                     : splitAtItems(markdown_)),
      abridged_(title.size() > longestTitle || markdown.size() > longestText) {
  if (title_.isEmpty() && pieces_.size() > 1 && pieces_.front().trimmed().isEmpty() &&
      kindOf(childrenOf(markdown_.root()).front()) != "paragraph") {
    pieces_.removeFirst();
    itemsAtStart_ = 1;
  }
  pieces_.front().prepend(title_ + u'\n');
}

QString TextSlide::caption(Step step) const {
  return pieces_.value(step.index).trimmed();
}

std::vector<NamedCode> TextSlide::codeAt(Step step) const {
  std::vector<NamedCode> code;
  for (cmark_node* block : markdown_.codeNodes()) {
    code.emplace_back(title_, markdown_.codeOf(block).lines);
  }
  if (step.index + 1 < stepCount()) {
    const QString shown = pieces_.first(step.index + 1).join(u' ').simplified();
    std::erase_if(code,
                  [&](const NamedCode& one) { return !shown.contains(one.text.simplified()); });
  }
  return code;
}

double TextSlide::secondsFor(Step step) const {
  constexpr double lettersPerSecond = 18;
  return std::min(30.0, 2 + static_cast<double>(caption(step).size()) / lettersPerSecond);
}

QString TextSlide::describe(Moment /*moment*/) const {
  return timer_ ? wordsOf(*timer_) : QString();
}

int TextSlide::uprightHeight(Step /*step*/) const {
  const QString text = plainTextOf(markdown_.root());
  const auto lines = static_cast<int>(text.size() / 44 + text.count(u'\n'));
  return std::max(uprightSlide.height(),
                  130 + 18 * lines + (markdown_.hasImages() ? 220 : 0) + (timer_ ? 140 : 0));
}

std::shared_ptr<const Slide> TextSlide::withTimer(const TimerState& state) const {
  auto slide = std::make_shared<TextSlide>(*this);
  slide->timer_ = state;
  return slide;
}

void TextSlide::paint(Canvas& canvas, const QRectF& area, Moment moment) const {
  const double margin = canvas.px(canvas.scale().isUpright() ? 24 : 150);
  QRectF page = area.adjusted(margin, canvas.px(70), -margin, -canvas.px(70));
  if (timer_) {
    const QRectF band = takeBottom(page, canvas.px(270), canvas.px(24));
    paintTimer(canvas,
               centredAt(band.center(), {std::min(band.width(), canvas.px(900)), band.height()}),
               *timer_);
  }
  if (isTitleCard()) {
    paintTitleCard(canvas, page);
  } else {
    paintPage(canvas, page,
              stepCount() == 1
                  ? longestText
                  : moment.step.index - 1 + itemsAtStart_ + during(moment.fraction, 0, 0.2));
  }
  if (abridged_) {
    canvas.logText(QStringLiteral("…"), {}, 0, true);
  }
}

bool TextSlide::isTitleCard() const {
  const auto isShortLine = [](cmark_node* block) {
    return kindOf(block) == "paragraph" && plainTextOf(block).trimmed().size() <= 110;
  };
  const std::vector<cmark_node*> blocks = childrenOf(markdown_.root());
  // An image by itself is the subject, and needs the whole page. Beside a subtitle it is a logo.
  const bool isAboutImage = markdown_.hasImages() && blocks.size() == 1;
  return !title_.isEmpty() && !isAboutImage && blocks.size() <= 2 &&
         std::ranges::all_of(blocks, isShortLine);
}

void TextSlide::paintTitleCard(Canvas& canvas, const QRectF& page) const {
  const double middle =
      page.top() + page.height() * (childrenOf(markdown_.root()).empty() ? 0.6 : 0.52);
  canvas.text(QRectF(page.topLeft(), QPointF(page.right(), middle - canvas.px(44))), title_,
              {.colour = canvas.theme().text,
               .size = canvas.font(112),
               .bold = true,
               .align = Qt::AlignHCenter | Qt::AlignBottom,
               .overflow = Overflow::Wrap});
  canvas.box(centredAt({page.center().x(), middle}, {canvas.px(160), canvas.px(10)}),
             canvas.theme().now, canvas.px(5));
  paintBody(canvas, QRectF(QPointF(page.left(), middle + canvas.px(54)), page.bottomRight()),
            Qt::AlignHCenter | Qt::AlignTop, 0);
}

void TextSlide::paintPage(Canvas& canvas, const QRectF& page, double items) const {
  QRectF body = page;
  if (!title_.isEmpty()) {
    const QRectF band(page.topLeft(), QSizeF(page.width(), canvas.px(130)));
    canvas.text(band, title_,
                {.colour = canvas.theme().text,
                 .size = canvas.font(80),
                 .bold = true,
                 .align = atLeft,
                 .overflow = Overflow::Wrap});
    canvas.box({band.left(), band.bottom() + canvas.px(6), canvas.px(120), canvas.px(10)},
               canvas.theme().now, canvas.px(5));
    body.setTop(band.bottom() + canvas.px(64));
  }
  cmark_node* paragraph = canvas.scale().isUpright() ? nullptr : pictureToSetBeside();
  if (paragraph != nullptr) {
    const std::vector<cmark_node*> blocks = childrenOf(markdown_.root());
    const QImage image = markdown_.imageOf(childrenOf(paragraph).front());
    const QSizeF room(body.width() * 0.5, body.height());
    const QSizeF size =
        QSizeF(image.size())
            .scaled(room.boundedTo(QSizeF(image.size()) * canvas.px(2)), Qt::KeepAspectRatio);
    const bool leads = paragraph == blocks.front();
    const QRectF place(QPointF(leads ? body.left() : body.right() - size.width(),
                               body.top() + (body.height() - size.height()) * 0.3),
                       size);
    leads ? body.setLeft(place.right() + canvas.px(60))
          : body.setRight(place.left() - canvas.px(60));
    // After a list that comes an item at a time, it may be the answer.
    const bool followsItems =
        std::any_of(blocks.begin(), std::ranges::find(blocks, paragraph),
                    [](cmark_node* block) { return kindOf(block) == "list"; });
    canvas.withOpacity(
        followsItems ? std::clamp(items - (stepCount() - 2 + itemsAtStart_), 0.0, 1.0) : 1,
        [&] { paintImage(canvas, place, image); });
  }
  paintBody(canvas, body, Qt::AlignLeft, items, paragraph);
}

cmark_node* TextSlide::pictureToSetBeside() const {
  constexpr double widest = 2.2;
  const std::vector<cmark_node*> blocks = childrenOf(markdown_.root());
  const auto isPicture = [this](cmark_node* block) {
    const std::vector<cmark_node*> parts = childrenOf(block);
    const QImage image = parts.size() == 1 ? markdown_.imageOf(parts.front()) : QImage();
    return !image.isNull() && image.width() < widest * image.height();
  };
  const auto needsWidth = [](cmark_node* block) {
    return kindOf(block) == "table" || kindOf(block) == "code_block";
  };
  const auto picture = std::ranges::find_if(blocks, isPicture);
  const bool isAlone =
      markdown_.imageNames().size() == 1 && std::ranges::count_if(blocks, isPicture) == 1;
  return isAlone && blocks.size() > 1 && std::ranges::none_of(blocks, needsWidth) ? *picture
                                                                                  : nullptr;
}

void TextSlide::paintBody(Canvas& canvas, const QRectF& room, Qt::Alignment align, double items,
                          cmark_node* leftOut) const {
  constexpr int smallest = 28;
  const int largest = isTitleCard() || canvas.scale().isUpright() ? 52 : 60;
  for (int size = largest; size >= smallest; size -= 4) {
    // Images shrink faster than the text does.
    const double imageShare = std::lerp(0.96, 0.12, 1.0 * (largest - size) / (largest - smallest));
    MarkdownPage flow(canvas, markdown_,
                      {canvas.font(size),
                       align & Qt::AlignHorizontal_Mask,
                       {room.width(), room.height() * imageShare},
                       canvas.px(2),
                       leftOut});
    if (flow.fits(room.height()) || size == smallest) {
      // Short text sits a little above the middle, where the eye expects it.
      const double spare = std::max(0.0, room.height() - flow.height());
      flow.paint(room.adjusted(0, align.testFlag(Qt::AlignTop) ? 0 : spare * 0.3, 0, 0), items);
      return;
    }
  }
}

} // namespace katascope

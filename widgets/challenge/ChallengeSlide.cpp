#include "widgets/challenge/ChallengeSlide.h"

#include "core/kata/Text.h"
#include "widgets/stage/Panel.h"
#include "widgets/stage/Rects.h"
#include "widgets/stage/Words.h"

namespace katascope {
namespace {

using RowKind = ChallengeRow::Kind;

void paintChallengeRow(Canvas& canvas, QRectF place, const ChallengeRow& row, bool isCurrent) {
  const Theme& theme = canvas.theme();
  if (isCurrent) {
    canvas.currentRow(place.adjusted(-canvas.px(20), 0, canvas.px(20), 0));
  }
  TextStyle style{.colour = row.kind == RowKind::Finding ? theme.text : theme.muted,
                  .size = canvas.scale().smallestFont(),
                  .bold = row.kind == RowKind::Heading,
                  .align = atRight,
                  .overflow = Overflow::Elide};
  if (row.kind != RowKind::Heading) {
    const QRectF mark = centredAt({place.left() + style.size * 0.35, place.center().y()},
                                  QSizeF(style.size, style.size) * 0.7);
    row.kind == RowKind::Caught ? canvas.tick(mark, theme.good) : canvas.cross(mark, theme.bad);
    place.setLeft(place.left() + style.size * 1.2);
  }
  const double taken =
      std::min(canvas.textWidth(row.remark, style) + 2, place.width() * (style.bold ? 0.55 : 0.36));
  TextStyle remark = style;
  remark.colour = theme.muted;
  paintName(canvas, place.adjusted(place.width() - taken, 0, 0, 0), row.remark, remark);
  style.align = atLeft;
  style.face = row.survivor ? Face::Mono : Face::Sans;
  canvas.text(place.adjusted(0, 0, -taken - style.size * 0.6, 0), row.words, style);
}

/// The line before and after, near where they differ, with that place marked.
void paintChange(Canvas& canvas, QRectF area, const challenge::Survivor& survivor) {
  const QString was = briefly(trim(survivor.was), 400);
  const QString changed = briefly(trim(survivor.changed), 400);
  const double size = canvas.scale().smallestFont();
  const double column = monoAdvance * size;
  const auto same = std::ranges::mismatch(was, changed).in1 - was.begin();
  const auto skipped =
      std::max<qsizetype>(0, same - static_cast<qsizetype>(area.width() / column) + 16);
  const std::array rows{takeTop(area, size * 1.45), takeTop(area, size * 1.45)};
  canvas.box({rows[1].left() + static_cast<double>(same - skipped + 2) * column - column * 0.7,
              rows[0].top(), column * 2.6, rows[0].height() * 2},
             canvas.theme().nowTint, canvas.px(6));
  TextStyle style{.colour = canvas.theme().muted,
                  .size = size,
                  .face = Face::Mono,
                  .align = atLeft,
                  .overflow = Overflow::Elide};
  canvas.text(rows[0], QStringLiteral("− ") + was.mid(skipped), style);
  style.colour = canvas.theme().text;
  canvas.text(rows[1], QStringLiteral("+ ") + changed.mid(skipped), style);
}

} // namespace

ChallengeSlide::ChallengeSlide(std::shared_ptr<const challenge::Challenge> challenge,
                               story::ComparisonScenes scenes, Opening opening)
    : challenge_(std::move(challenge)), scenes_(std::move(scenes)), opening_(opening),
      rows_(rowsOf(*challenge_)) {
  constexpr std::size_t mostChoices = 5;
  std::vector<const ChallengeRow*> caught;
  for (const ChallengeRow& row : rows_) {
    if (row.kind != RowKind::Heading) {
      (row.kind == RowKind::Finding ? findings_ : caught).push_back(&row);
    }
  }
  const auto missed = std::ranges::find_if(
      findings_, [](const ChallengeRow* row) { return !row->survivor && !row->remark.isEmpty(); });
  if (opening == Opening::Question && missed != findings_.end() && !caught.empty()) {
    choices_ = {*missed};
    const std::size_t others = std::min(caught.size(), mostChoices - 1);
    for (std::size_t index = 0; index < others; ++index) {
      choices_.push_back(caught[index * caught.size() / others]);
    }
    std::ranges::sort(choices_, {}, &ChallengeRow::words);
  }
}

int ChallengeSlide::stepCount() const {
  return std::max(1, static_cast<int>(findings_.size())) + (choices_.empty() ? 0 : 1);
}

const ChallengeRow* ChallengeSlide::findingAt(Step step) const {
  return ownStep(step).index < std::ssize(findings_) ? findings_[ownStep(step).index] : nullptr;
}

QString ChallengeSlide::caption(Step step) const {
  if (asksAt(step)) {
    return tr("The tests miss one of these mistakes. Which?");
  }
  if (const ChallengeRow* finding = findingAt(step)) {
    return finding->caption;
  }
  return opening_ == Opening::Unfinished ? tr("Nothing is found so far.")
                                         : tr("The tests catch everything that was tried.");
}

QString ChallengeSlide::answerAt(Step step) const {
  return asksAt(step) ? (*std::ranges::find(choices_, RowKind::Finding, &ChallengeRow::kind))->words
                      : QString();
}

QRectF ChallengeSlide::listIn(const QRectF& body, const Scale& scale) const {
  QRectF list = body;
  if (findings_.empty()) {
    return list;
  }
  return body.width() < body.height() * 1.1 ? takeTop(list, body.height() * 0.4)
                                            : columnOf(body, 0, 2, scale.px(20));
}

std::vector<ChallengeSlide::PlacedRow>
ChallengeSlide::placeRows(const QRectF& list, const Scale& scale, Step step) const {
  const double pitch = scale.smallestFont() * 1.55;
  QRectF rest = list.adjusted(scale.px(20), scale.px(10), -scale.px(20), -scale.px(10));
  std::vector<PlacedRow> placed;
  for (const ChallengeRow* row :
       rowsInView(rows_, findingAt(step), std::max(1, static_cast<int>(rest.height() / pitch)))) {
    placed.emplace_back(takeTop(rest, pitch), row);
  }
  return placed;
}

std::optional<Step> ChallengeSlide::stepAt(QPointF point, QSizeF size, Step shown) const {
  const Scale scale(size);
  for (const auto& [place, row] :
       placeRows(listIn(SlideBands({{}, size}, scale).body, scale), scale, shown)) {
    if (!asksAt(shown) && place.contains(point) && row->kind == RowKind::Finding) {
      return Step(static_cast<int>(std::ranges::find(findings_, row) - findings_.begin()) +
                  (choices_.empty() ? 0 : 1));
    }
  }
  return std::nullopt;
}

void ChallengeSlide::paint(Canvas& canvas, const QRectF& area, Moment moment) const {
  const SlideBands bands(area, canvas.scale());
  paintHeading(canvas, bands.heading, tr("The tests, challenged"), tallyAt(moment.step));
  paintCaption(canvas, bands.caption, *this, moment);
  if (asksAt(moment.step)) {
    paintQuestion(canvas, bands.body);
    return;
  }
  const ChallengeRow* finding = findingAt(moment.step);
  const QRectF list = listIn(bands.body, canvas.scale());
  canvas.panel(list);
  for (const auto& [place, row] : placeRows(list, canvas.scale(), moment.step)) {
    paintChallengeRow(canvas, place, *row, row == finding);
  }
  if (finding != nullptr) {
    const bool isUnder = list.width() >= bands.body.width();
    paintProof(canvas,
               isUnder ? bands.body.adjusted(0, list.height() + canvas.px(12), 0, 0)
                       : columnOf(bands.body, 1, 2, canvas.px(20)),
               *finding);
  }
}

QString ChallengeSlide::tallyAt(Step step) const {
  if (challenge_->mistakes.empty() || asksAt(step)) {
    return {};
  }
  return (opening_ == Opening::Unfinished ? tr("They catch %1 of the %2 tried so far")
                                          : tr("They catch %1 of %2 known mistakes"))
      .arg(challenge_->caughtCount())
      .arg(challenge_->mistakes.size());
}

QString ChallengeSlide::describe(Moment moment) const {
  QStringList parts{tallyAt(moment.step)};
  if (asksAt(moment.step)) {
    for (const ChallengeRow* choice : choices_) {
      parts << tr("%1.  A solution that %2").arg(parts.size()).arg(choice->words);
    }
  } else if (const ChallengeRow* finding = findingAt(moment.step)) {
    parts << finding->title;
    if (const challenge::Survivor* change = finding->survivor) {
      parts << tr("Was: %1\nChanged to: %2")
                   .arg(briefly(trim(change->was), 200), briefly(trim(change->changed), 200));
    }
    if (finding->proof) {
      parts << story::pictureOf({*finding->proof}, scenes_)->describe({});
    }
  }
  return parts.join(u'\n').trimmed();
}

void ChallengeSlide::paintQuestion(Canvas& canvas, const QRectF& body) const {
  const double pitch = body.height() / static_cast<double>(choices_.size());
  QRectF rest = body.adjusted(body.width() * 0.06, 0, -body.width() * 0.06, 0);
  int number = 0;
  for (const ChallengeRow* choice : choices_) {
    const QRectF row = takeTop(rest, pitch * 0.88, pitch * 0.12);
    canvas.panel(row);
    canvas.text(row.adjusted(canvas.px(32), 0, -canvas.px(32), 0),
                tr("%1.  A solution that %2").arg(++number).arg(choice->words),
                {.colour = canvas.theme().text,
                 .size = canvas.font(40),
                 .align = atLeft,
                 .overflow = Overflow::Wrap});
  }
}

void ChallengeSlide::paintProof(Canvas& canvas, const QRectF& area,
                                const ChallengeRow& finding) const {
  const Panel panel(area, canvas.scale());
  panel.paintGround(canvas);
  panel.paintHeading(canvas, finding.title);
  QRectF rest = panel.content;
  if (finding.survivor != nullptr) {
    paintChange(canvas, takeTop(rest, canvas.scale().smallestFont() * 3.1), *finding.survivor);
  }
  if (finding.proof) {
    if (picture_.first != &finding) {
      picture_ = {&finding, story::pictureOf({*finding.proof}, scenes_)};
    }
    picture_.second->paint(canvas, rest, {});
  }
}

} // namespace katascope

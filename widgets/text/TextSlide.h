#pragma once

#include "widgets/stage/Slide.h"
#include "widgets/text/Markdown.h"

namespace katascope {

/// A title over Markdown, in one step. With a line or two of text, or none, it is a centred title
/// card. Text shrinks to fit, but only as far as a room can still read it.
class TextSlide final : public Slide {
public:
  TextSlide(const QString& title, const QString& markdown);

  int stepCount() const override { return 1; }
  QString caption(Step step) const override;
  /// The time that it takes to read.
  double secondsFor(Step step) const override;
  void paint(Canvas& canvas, const QRectF& area, Moment moment) const override;

  /// For its maker to colour, before it is shown.
  std::vector<CodeToColour> codeBlocks() { return markdown_.codeBlocks(); }

private:
  bool isTitleCard() const;
  void paintTitleCard(Canvas& canvas, const QRectF& page) const;
  void paintPage(Canvas& canvas, const QRectF& page) const;
  void paintBody(Canvas& canvas, const QRectF& room, Qt::Alignment align) const;

  QString title_;
  Markdown markdown_;
  /// There was far more than any slide could show, and only its start was read.
  bool abridged_;
};

} // namespace katascope

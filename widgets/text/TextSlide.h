#pragma once

#include "widgets/stage/Slide.h"
#include "widgets/text/Markdown.h"

namespace katascope {

/// A title over Markdown. With a line or two of text, or none, it is a centred title
/// card. Text shrinks to fit, but only as far as a room can still read it.
class TextSlide final : public Slide {
public:
  enum class Items : bool { AtOnce, StepByStep };

  TextSlide(const QString& title, const QString& markdown, Items items = Items::AtOnce);

  int stepCount() const override { return static_cast<int>(pieces_.size()); }
  QString caption(Step step) const override;
  std::vector<NamedCode> codeAt(Step step) const override;
  /// The time that it takes to read.
  double secondsFor(Step step) const override;
  void paint(Canvas& canvas, const QRectF& area, Moment moment) const override;

  QString describe(Moment moment) const override;
  int uprightHeight(Step step) const override;
  std::shared_ptr<const Slide> withTimer(const TimerState& state) const override;

  /// For its maker to colour the code and give the images, before it is shown.
  Markdown& markdown() { return markdown_; }

private:
  bool isTitleCard() const;
  void paintTitleCard(Canvas& canvas, const QRectF& page) const;
  void paintPage(Canvas& canvas, const QRectF& page, double items) const;
  /// The paragraph of its one picture, if that can stand beside the text. Else null.
  cmark_node* pictureToSetBeside() const;
  void paintBody(Canvas& canvas, const QRectF& room, Qt::Alignment align, double items,
                 cmark_node* leftOut = nullptr) const;

  QString title_;
  Markdown markdown_;
  /// The words that each step adds.
  QStringList pieces_;
  /// There was far more than any slide could show, and only its start was read.
  bool abridged_;
  /// With nothing before its list, the first step has the first item.
  int itemsAtStart_ = 0;
  std::optional<TimerState> timer_;
};

} // namespace katascope

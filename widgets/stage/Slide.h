#pragma once

#include "core/kata/ColouredLines.h"
#include "core/kata/Timer.h"
#include "widgets/stage/Scene.h"

#include <QImage>

#include <memory>
#include <optional>

namespace katascope {

struct NamedCode {
  QString name;
  QString text;

  NamedCode(QString title, const Lines& lines);
};

/// A scene that fills the frame and has steps: all that a window, a presenter or an export needs.
class Slide : public Scene {
public:
  virtual int stepCount() const { return 1; }

  virtual QString caption(Step step) const = 0;
  /// The caption and then the picture in words: what a screen reader says, and an export's
  /// alternative text.
  QString wordsAt(Step step) const;
  /// What the step needs at the width of an uprightSlide.
  virtual int uprightHeight(Step /*step*/) const { return uprightSlide.height(); }
  /// The same slide with its timer at this point. Null if it can show none.
  virtual std::shared_ptr<const Slide> withTimer(const TimerState& /*state*/) const {
    return nullptr;
  }
  /// How long the step takes when played at 1x.
  virtual double secondsFor(Step /*step*/) const { return 1; }
  /// Where questions or further pages stand between its steps, the step of the kata or story that
  /// this one belongs to.
  virtual Step ownStep(Step step) const { return step; }
  /// For the presenter, if the step is a question.
  virtual QString answerAt(Step /*step*/) const { return {}; }
  /// The whole of the code that the step shows a part of, for copying.
  virtual std::vector<NamedCode> codeAt(Step /*step*/) const { return {}; }
  /// The step that a click at this point leads to, while that one is shown.
  virtual std::optional<Step> stepAt(QPointF /*point*/, QSizeF /*size*/, Step /*shown*/) const {
    return std::nullopt;
  }
  /// The same slide, with this step's code scrolled further. Null if it has none to scroll.
  virtual std::shared_ptr<const Slide> scrolledBy(int /*lines*/, Step /*step*/,
                                                  QSizeF /*size*/) const {
    return nullptr;
  }
};

/// One frame of a slide, as it looks on any device.
struct Frame {
  const Slide& slide;
  const Theme& theme;
  Moment moment;

  /// Paints the background too, from the painter's origin.
  void paint(QPainter& painter, QSizeF size, TextLog* log = nullptr) const;
  /// Adds the text that a 1920 x 1080 picture would have, at little cost.
  void logText(TextLog& log) const;
  QImage image(QSize size, TextLog* log = nullptr) const;
};

/// A slide's three bands, inside its margins.
struct SlideBands {
  QRectF heading;
  QRectF body;
  QRectF caption;

  SlideBands(const QRectF& area, const Scale& scale);
};

/// A title with a remark beside it, or on an upright slide under it. Both may be users' text.
void paintHeading(Canvas& canvas, QRectF band, const QString& title, const QString& remark = {});

void paintCaption(Canvas& canvas, const QRectF& band, const QString& caption);
/// The slide's own, as the one before gives way to it.
void paintCaption(Canvas& canvas, const QRectF& band, const Slide& slide, Moment moment);

} // namespace katascope

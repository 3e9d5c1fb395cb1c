#pragma once

#include "widgets/stage/Announcer.h"
#include "widgets/stage/Slide.h"
#include "widgets/stage/raster/Repainter.h"

#include <QWidget>

#include <memory>

namespace katascope {

/// Shows one moment of a slide. It repaints when told to and owns no timer.
class StageView : public QWidget {
  Q_OBJECT

public:
  explicit StageView(QWidget* parent = nullptr);

  /// May be null.
  const std::shared_ptr<const Slide>& slide() const { return scrolled_ ? scrolled_ : slide_; }
  /// Always within the slide's steps.
  Moment moment() const;
  QString caption() const;
  /// What a screen reader is told.
  QString words() const { return slide_ ? slide()->wordsAt(moment().step) : QString(); }
  const Theme& theme() const;
  bool isOutOfDate() const { return outOfDate_; }
  /// The text of the frame that was painted last.
  const TextLog& paintedText() const { return paintedText_; }

  /// Null, the default, follows the window's theme.
  void setTheme(const Theme* theme);
  /// Rounded corners and a focus ring suit a window, and are the default. An audience sees neither.
  void setFramed(bool framed);

public slots:
  void setSlide(std::shared_ptr<const katascope::Slide> slide);
  void setMoment(katascope::Moment moment);
  /// Scrolls the slide's code, if it can be scrolled, until the next step.
  void scrollBy(int lines);
  /// Marks the picture as that of an earlier input.
  void setOutOfDate(bool outOfDate);

signals:
  /// The moment has moved to another step.
  void stepShown(katascope::Step step);
  void slideChanged();

protected:
  void paintEvent(QPaintEvent* event) override;
  void hideEvent(QHideEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void focusInEvent(QFocusEvent* event) override;

private:
  void repaintSoon();
  /// Brings the picture up to date, and returns the part of the widget that has changed.
  QRegion refresh();
  void paintOutOfDate(Canvas& canvas) const;
  void paintFrame(Canvas& canvas) const;

  std::shared_ptr<const Slide> slide_;
  std::shared_ptr<const Slide> scrolled_;
  /// A touchpad sends less than a line at a time.
  int wheelRemainder_ = 0;
  Moment moment_;
  const Theme* theme_ = nullptr;
  bool framed_ = true;
  bool outOfDate_ = false;
  bool focusedByKey_ = false;
  TextLog paintedText_;
  Announcer announcer_{*this, [this] { return words(); }};
  /// Only while the stage is in use, since it holds the pictures of its marks.
  std::optional<Repainter> repainter_;
  /// That of the picture. Null if the slide or the moment has changed since.
  const Theme* paintedTheme_ = nullptr;
};

} // namespace katascope

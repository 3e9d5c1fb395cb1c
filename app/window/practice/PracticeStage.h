#pragma once

#include "app/models/practice/PracticeModel.h"
#include "widgets/practice/LightSlide.h"

#include <QStackedWidget>

namespace katascope {

class LightView;
namespace story {
class StoryWidget;
}

/// The light of a practice, or the change that one of its runs made.
class PracticeStage : public QStackedWidget {
  Q_OBJECT

public:
  explicit PracticeStage(const practice::PracticeModel& model, QWidget* parent = nullptr);

  /// The run whose change is shown, if one is.
  std::optional<Step> picked() const { return picked_; }

public slots:
  void pick(std::optional<katascope::Step> run);
  void showSmallestFailure(bool shown);

signals:
  void pickChanged();

protected:
  void keyPressEvent(QKeyEvent* event) override;

private:
  void refresh();
  void showChange(Step run);
  std::shared_ptr<const Slide> lightSlide() const;

  const practice::PracticeModel& model_;
  LightView* light_;
  story::StoryWidget* change_ = nullptr;
  std::optional<Step> picked_;
  bool showsSmallestFailure_ = false;
};

} // namespace katascope

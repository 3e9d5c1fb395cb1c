#pragma once

#include "app/models/dojo/DojoModel.h"
#include "app/window/ModePage.h"
#include "widgets/dojo/BoardWidget.h"

class QLabel;
class QScrollBar;
class QStackedWidget;

namespace katascope {

class TabRow;
class TimerBoxes;
namespace story {
class StoryWidget;
}

/// A dojo's board, or in its place the change behind one of its lights. It visits, as a trace does.
class DojoPage : public ModePage {
  Q_OBJECT

public:
  /// Follows these stories, practices and folders.
  DojoPage(const QStringList& paths, Preferences& preferences);
  DojoPage(const DojoSpec& spec, Preferences& preferences);

  const DojoModel& model() const { return model_; }
  std::optional<SlideSpec> stagedSlide() const override;
  std::optional<SlideSpec> liveSlide() const override;
  void showSlide(const SlideSpec& spec, std::optional<Step> step) override;

protected:
  void keyPressEvent(QKeyEvent* event) override;

private:
  explicit DojoPage(Preferences& preferences);

  void addDojoActions();
  DojoSpec boardSpec() const { return {model_.specs(), showsScores_}; }
  bool showsChange() const;
  void showBoard();
  void refresh();
  /// That of the selected light, beside the pinned one if there is one.
  void showChange();
  void closeChange();
  void togglePin();
  void makeRetrospective();

  DojoModel model_;
  bool showsScores_ = false;
  std::shared_ptr<const story::Dojo> dojo_;
  TabRow* views_;
  QLabel* status_;
  QLabel* warnings_;
  QStackedWidget* faces_;
  story::BoardWidget* board_;
  QScrollBar* scroll_;
  story::StoryWidget* change_ = nullptr;
  TimerBoxes* timer_;
  QAction* open_ = nullptr;
  QAction* pin_ = nullptr;
  QAction* retrospective_ = nullptr;
  QAction* live_ = nullptr;
  Background colouring_{this};
  Background writing_{this};
};

} // namespace katascope

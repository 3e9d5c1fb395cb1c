#pragma once

#include "app/katas/Kata.h"
#include "app/window/ModePage.h"

#include <QTimer>

namespace katascope {

class InputPanel;

/// A kata on the user's own input.
class ExplorePage : public ModePage {
  Q_OBJECT

public:
  ExplorePage(const Kata& kata, Preferences& preferences, QWidget* parent = nullptr);

  KataModel& model() const { return *parts_.model; }

  std::optional<SlideSpec> stagedSlide() const override;
  void showSlide(const SlideSpec& spec, std::optional<Step> step) override;
  void store() override;
  KataModel* input() const override { return parts_.model; }

protected:
  Result<AskPanel::Source> askSource() const override;
  void askAfresh() override { model().loadExercise(); }

private:
  QWidget* languageBox();
  void addEditActions();
  void start();
  void copyAnswer();
  void paste();
  void storeInBackground();

  KataParts parts_;
  InputPanel* panel_;
  /// Where the next solved input should open, in place of playing.
  std::optional<Step> openingStep_;
  /// The input as the settings hold it. A large one is not written twice.
  KataInput stored_;
  /// The input is stored soon after each change, so that it outlives a crash.
  QTimer storeTimer_;
  std::optional<Background> storing_;
  Background copying_{this};
};

} // namespace katascope

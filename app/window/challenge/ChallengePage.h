#pragma once

#include "app/models/practice/PracticeModel.h"
#include "app/window/ModePage.h"

class QLabel;
class QProgressBar;
class QPushButton;

namespace katascope {

class ChallengeSlide;
class PickingView;

/// What a chapter's tests get wrong or would miss. It visits, as a trace does.
class ChallengePage : public ModePage {
  Q_OBJECT

public:
  /// Shows one that a story holds.
  ChallengePage(const ChallengeSpec& spec, Preferences& preferences);
  /// Challenges the practice now. The model must outlive the page.
  ChallengePage(practice::PracticeModel& model, Preferences& preferences);

  std::optional<SlideSpec> stagedSlide() const override;
  void store() override;

protected:
  void keyPressEvent(QKeyEvent* event) override;

private:
  explicit ChallengePage(Preferences& preferences);

  void follow();
  void showKept(const ChallengeSpec& spec);
  void showChallenge(const std::shared_ptr<const challenge::Challenge>& challenge,
                     const SharedStory& story);
  void showStatus(const QString& words);
  const Comparison* shownProof() const;
  void enableActions();

  practice::PracticeModel* model_ = nullptr;
  SharedStory story_;
  /// Nothing until the challenge is over.
  std::optional<ChallengeSpec> kept_;
  std::shared_ptr<const ChallengeSlide> slide_;
  Playback playback_;
  PickingView* view_;
  QLabel* status_;
  QProgressBar* progress_;
  QPushButton* stop_;
  QAction* copy_ = nullptr;
  QAction* explore_ = nullptr;
};

} // namespace katascope

#pragma once

#include "app/models/Playback.h"
#include "app/models/Preferences.h"
#include "app/models/talk/Talk.h"
#include "app/window/ask/AskPanel.h"

#include <QWidget>

class QPushButton;
class QStackedLayout;
class QVBoxLayout;

namespace katascope {

class KataModel;
class StageView;
class TransportBar;

/// One kata in one mode: a side column, and a main column that usually holds a stage.
///
/// Its actions() go into the Edit menu while it is shown, and their keys work wherever the focus
/// has no use for them.
class ModePage : public QWidget {
  Q_OBJECT

public:
  explicit ModePage(Preferences& preferences, QWidget* parent = nullptr);

  /// What the Play menu drives. Null for a page without steps.
  Playback* playback() const { return playback_; }
  StageView* stage() const { return stage_; }

  /// Gives the focus to the stage, or to whatever setMainControl() has named.
  void takeFocus(Qt::FocusReason reason) const;

  void setSideColumnShown(bool shown);

  /// Whether Ask me has taken the place of both columns.
  bool isAsking() const;
  /// Asking again starts again. Only for a page with a stage of steps.
  void setAsking(bool asking);

  /// What Add to Talk, Export and Present take.
  virtual std::optional<SlideSpec> stagedSlide() const { return std::nullopt; }
  /// What a show follows as it changes, if this page is of something that does.
  virtual std::optional<SlideSpec> liveSlide() const { return std::nullopt; }
  /// Shows a slide of this page's own kind, at rest on the step, or playing if there is none.
  virtual void showSlide(const SlideSpec& /*spec*/, std::optional<Step> /*step*/) {}
  /// The window is closing: keep what the next start should restore.
  virtual void store() {}
  /// Puts an edited version in the place of the user's story, if this page offers that.
  virtual void replaceStory(const SharedStory& /*before*/, const StorySpec& /*edited*/,
                            Step /*step*/) {}
  virtual void setTalkOpen(bool /*open*/) {}
  /// The input that Undo and Redo act on, if the page has one.
  virtual KataModel* input() const { return nullptr; }
  /// What Save does, if the page has a document of its own.
  virtual QAction* saveAction() const { return nullptr; }

signals:
  /// Asks the window to show another page in this one's place, until that is left.
  void visitRequested(katascope::ModePage* visitor);
  void leaveRequested();
  /// Asks the window to turn to the page that can show this.
  void slideRequested(const katascope::SlideSpec& spec, std::optional<katascope::Step> step);
  /// A few words of confirmation, which the window shows briefly.
  void noticed(const QString& words);
  void askingChanged();
  void liveSlideChanged();
  /// Even if a talk is open.
  void liveShowRequested();
  /// Asks the window to open this as a talk that has no file yet.
  void talkMade(const katascope::Talk& talk);
  /// Asks the window to practise in this folder.
  void practiceRequested(const QString& folder);

protected:
  QVBoxLayout& sideColumn() const { return *side_; }
  QVBoxLayout& mainColumn() const { return *main_; }
  Preferences& preferences() const { return preferences_; }

  /// For a page that visits.
  QPushButton* backButton() const;

  /// Not a focus proxy, which would make Tab jump to it past the side column.
  void setMainControl(QWidget* control) { mainControl_ = control; }

  /// Fills the main column with the stage, the optional tray and a transport bar, puts Ask me at
  /// `askPlace` in the side column, and drives the playback in real time. The stage is already
  /// joined to its model.
  TransportBar* setStage(StageView* stage, Playback& playback, QWidget* tray = nullptr,
                         int askPlace = 0);

  /// What Ask me asks about, and what follows when its last button is pressed.
  virtual Result<AskPanel::Source> askSource() const {
    return refuse("There is nothing to ask here");
  }
  virtual void askAfresh() {}

  void hideEvent(QHideEvent* event) override;

private:
  Preferences& preferences_;
  QStackedLayout* faces_;
  AskPanel* askPanel_ = nullptr;
  QWidget* sideFrame_ = nullptr;
  QVBoxLayout* side_;
  QVBoxLayout* main_;
  Playback* playback_ = nullptr;
  StageView* stage_ = nullptr;
  QWidget* mainControl_ = this;
};

/// Stands in for a mode that a kata lacks, and says so.
class EmptyPage : public ModePage {
public:
  EmptyPage(const QString& words, Preferences& preferences);
};

} // namespace katascope

#pragma once

#include "app/window/ModePage.h"

#include <QStackedWidget>

#include <map>

namespace katascope {

class KataModel;

/// A page for each kata in each mode, made when first turned to so that the window starts quickly.
class PageStack : public QStackedWidget {
  Q_OBJECT

public:
  explicit PageStack(Preferences& preferences, QWidget* parent = nullptr);

  /// Null until a page has been turned to.
  ModePage* page() const;
  int kata() const { return kata_; }
  int mode() const { return mode_; }

  /// Turns to the page that was shown when store() was last called.
  void restore();
  void store();
  /// Turns to Explore, and gives the current kata's model.
  KataModel& explore();
  /// Turns to a mode of the current kata.
  ModePage& turnToMode(const QString& id);
  /// Every page that offers the user's story gets its edited version.
  void replaceStory(const SharedStory& before, const StorySpec& edited, Step step);
  /// What only a presenter needs is shown while a talk is open.
  void setTalkOpen(bool open);

public slots:
  /// Has a few words shown briefly over the pages.
  void notice(const QString& words) { emit noticed(words); }
  /// Indexes into allKatas() and allModes().
  void turnTo(int kata, int mode);
  /// Does nothing for a text slide, which has no page.
  void showSlide(const katascope::SlideSpec& spec, std::optional<katascope::Step> step);

signals:
  void turned(katascope::ModePage* page);
  void noticed(const QString& words);

private:
  void adopt(ModePage* page);
  void showStory(const StorySpec& spec);
  void storePlace() const;
  void turnToIds(const QString& kata, const QString& mode);

  Preferences& preferences_;
  std::map<std::pair<int, int>, ModePage*> pages_;
  int kata_ = 0;
  int mode_ = 0;
  bool isTalkOpen_ = false;
};

} // namespace katascope

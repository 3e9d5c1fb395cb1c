#pragma once

#include "app/models/trace/Subjects.h"
#include "app/window/ModePage.h"

#include <QStackedWidget>

#include <map>

namespace katascope {

class KataModel;
class TracePage;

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
  /// Visits a page with no trace yet.
  TracePage& visitTrace(const std::optional<TraceSubject>& subject = std::nullopt);
  /// Visits a board that follows these stories, practices and folders.
  void visitDojo(const QStringList& paths);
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
  /// Takes the page, and shows it until it is left or another is turned to.
  void visit(katascope::ModePage* visitor);
  /// Does nothing for a text slide, which has no page.
  void showSlide(const katascope::SlideSpec& spec, std::optional<katascope::Step> step);

signals:
  void turned(katascope::ModePage* page);
  void noticed(const QString& words);
  void liveShowRequested();
  void talkMade(const katascope::Talk& talk);

private:
  void adopt(ModePage* page);
  void bringForward(ModePage* wanted);
  void showStory(const StorySpec& spec);
  void storePlace() const;
  void turnToIds(const QString& kata, const QString& mode);

  Preferences& preferences_;
  std::map<std::pair<int, int>, ModePage*> pages_;
  ModePage* visitor_ = nullptr;
  int kata_ = 0;
  int mode_ = 0;
  bool isTalkOpen_ = false;
};

} // namespace katascope

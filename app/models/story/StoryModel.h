#pragma once

#include "app/background/Background.h"
#include "app/models/Playback.h"
#include "app/models/SlideSpec.h"
#include "core/story/ChapterView.h"
#include "core/story/Exhibits.h"

namespace katascope::story {

/// The position in a story, and what the reader is looking into there. Try it runs off the GUI
/// thread.
class StoryModel : public QObject {
  Q_OBJECT

public:
  /// The exhibits may be null.
  StoryModel(SharedStory story, const Exhibits* exhibits, Playback::Pace pace,
             QObject* parent = nullptr);

  const Story& story() const { return *story_; }
  /// Takes an edited version of the story, and rests on the step.
  void setStory(SharedStory story, Step step);
  /// This chapter's code, if it is compiled in. Else null, and there is nothing to try.
  const Version* version() const;
  Playback& playback() { return playback_; }
  const Chapter& chapter() const { return story_->at(chapterView_.step); }
  const ChapterView& chapterView() const { return chapterView_; }
  /// What was last given to Try it. Each chapter that the reader turns to answers it too.
  const std::string& input() const { return input_; }
  /// This chapter's answer to the input. Null while there is none.
  const ChapterView::Trial& trial() const { return trial_; }
  /// Why the input was refused, if it was.
  const std::optional<Diagnostic>& error() const { return error_; }
  bool isTrying() const { return trying_.isBusy(); }

public slots:
  /// A neighbouring chapter is reached with its motion, and any other at once.
  void turnTo(katascope::Step step);
  /// Runs this chapter's code on the input, and shows the outcome. A blank input ends the trial.
  void tryOn(std::string input);
  /// An empty picture is the chapter's own.
  void show(katascope::story::ChapterView::Picture picture);
  /// Between the score's table, if it has one, and the chapter's own picture.
  void toggleTable();
  /// Between this picture and the chapter's own.
  void toggle(const katascope::story::ChapterView::Picture& picture);
  /// Turns to its chapter, and shows that.
  void showView(const katascope::story::ChapterView& chapterView);
  /// Nothing ends the comparison.
  void compareWith(std::optional<katascope::Step> other);

signals:
  void storyChanged(const katascope::SharedStory& story);
  void chapterChanged(katascope::Step step);
  void chapterViewChanged(const katascope::story::ChapterView& chapterView);
  void inputChanged(const std::string& input);
  /// trial(), error() or isTrying() has changed.
  void trialChanged();

private:
  void follow();
  void startTrial();
  void finishTrial(Result<Outcome> result);

  SharedStory story_;
  const Exhibits* exhibits_;
  Playback::Pace pace_;

  ChapterView chapterView_;
  std::string input_;
  ChapterView::Trial trial_;
  std::optional<Diagnostic> error_;
  /// The reader has asked for the outcome of the trial under way.
  bool showsNextTrial_ = false;
  Playback playback_{this};
  Background trying_{this};
};

} // namespace katascope::story

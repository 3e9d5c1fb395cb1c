#pragma once

#include "app/window/talk/Capture.h"
#include "app/window/talk/TalkDocument.h"
#include "app/window/talk/TextSlideDialog.h"

class QAction;

namespace katascope {

class PageStack;
class StoryController;

/// What can be done to the talk's slides, for the Talk menu and the panel alike.
class SlideActions : public QObject {
  Q_OBJECT

public:
  SlideActions(TalkDocument& document, Capture& capture, PageStack& pages,
               const StoryController& stories);

  QAction* const add;
  QAction* const addChapters;
  QAction* const addText;
  QAction* const addImage;

  /// These act on the selected slide, and their keys work in the list of slides.
  QAction* const open;
  QAction* const retake;
  QAction* const duplicate;
  QAction* const moveUp;
  QAction* const moveDown;
  QAction* const remove;

  QList<QAction*> forSelected() const {
    return {open, retake, duplicate, moveUp, moveDown, remove};
  }

  /// Opens the dialog on the selected slide if that is text, and else on a new one.
  TextSlideDialog& editForImage();

signals:
  void slideAdded();
  /// The slide has copies of the stories that were on the stage.
  void stageTaken(const katascope::SlideSpec& staged, const katascope::SlideSpec& slide);

private:
  QAction* create(const QString& text, const QKeySequence& key, const std::function<void()>& act);
  /// Of a story it takes the chapter on the stage, unless others are given or chosen.
  void takeStage(const std::function<void(TalkSlide)>& use, std::optional<StepRange> chapters = {});
  void addStage(std::optional<StepRange> chapters = {});
  void askForChapters();
  /// Opens the dialog on a text slide. A place that is not valid makes it a new one.
  TextSlideDialog& editText(const TalkDocument::Draft& draft);
  void openSlide();
  void retakeSlide();
  void enable();

  TalkDocument& document_;
  Capture& capture_;
  PageStack& pages_;
  const StoryController& stories_;
};

} // namespace katascope

#pragma once

#include <QObject>

class QAction;

namespace katascope {

class Document;
class KataModel;
class Menus;
class PageStack;
class StoryController;
class TalkController;

/// The window's one Undo, Redo, Save and Save As. They act on whatever has the focus: the talk,
/// the user's story, or a kata's input.
class FocusActions : public QObject {
  Q_OBJECT

public:
  FocusActions(Menus& menus, PageStack& pages, TalkController& talks, StoryController& stories,
               QObject* parent);

private:
  bool isOnStory() const;
  Document& document() const;
  /// Null unless Undo acts on an input.
  KataModel* input() const;
  /// Null unless the page has a document, and the focus.
  QAction* pagesSave() const;
  QAction* ownSave() const;
  QAction* ownSaveAs() const;
  /// While a menu is open, the entries say what they would do.
  void describe(bool isMenuOpen);

  PageStack& pages_;
  TalkController& talks_;
  StoryController& stories_;
  /// Rather than the talk.
  bool wasStoryEditedLast_ = false;
  QAction* undo_;
  QAction* redo_;
  QAction* save_;
  QAction* saveAs_;
};

} // namespace katascope

#pragma once

#include "app/background/Background.h"
#include "app/files/Autosave.h"

#include <QTimer>
#include <QUndoStack>

namespace katascope {

/// An open talk or story: its file, and the history of its edits. It sees that no work is lost.
///
/// Its dialogs do not block, so what should follow one is passed in, and is dropped if the user
/// cancels or something fails.
class Document : public QObject {
  Q_OBJECT

public:
  using Then = std::function<void()>;

  /// The file's name, or the title of a document that has no file.
  QString name() const;
  QUndoStack& history() { return history_; }
  bool hasChanges() const { return !history_.isClean(); }
  bool isOpening() const { return opening_.isBusy(); }

  void save(const Then& then = {});
  void saveAs(const Then& then = {});
  /// Asks first, if there are unsaved changes.
  void whenSafeToDrop(const Then& then);
  /// Drops the changes' claim to be saved, and the copy of them.
  void abandonChanges();
  /// Opens the unsaved work that a crash left behind, if there is any.
  void recover();

signals:
  /// With a remark on the document, which may be empty.
  void opened(const QString& remark);
  void saved();
  /// An edit was not made.
  void refused(const QString& reason);

protected:
  struct Kind {
    /// "kata", "talk", "Talks (*.kata)" and "Save the Talk".
    QString ending;
    QString noun;
    QString filter;
    QString saveTitle;
  };
  /// Gives the file's bytes, on any thread.
  using Writer = std::function<Result<std::string>()>;

  struct Edit {
    /// For the Undo entry of the menu.
    QString name;
    std::function<void()> apply;
    std::function<void()> revert;
    /// Edits in a row that overwrite the same field are undone together. Empty for any other.
    QString field{};
  };

  /// The window holds the dialogs.
  Document(Kind kind, QWidget* window);

  void makeEdit(Edit edit);

  virtual QString title() const = 0;
  virtual Writer writer() const = 0;
  /// What should outlive a crash. Null if all is saved.
  virtual Writer writerOfUnsaved() const { return history_.isClean() ? nullptr : writer(); }
  /// Makes the file's content the open document.
  virtual Result<void> restore(const QString& copy) = 0;

  /// Calls `read(Job&)` in the background and then, once the open document is safe to drop,
  /// `adopt` with what was read.
  template <typename Read, typename Adopt>
  void openWith(const QString& path, const QString& progress, const Read& read,
                const Adopt& adopt) {
    opening_.cancel();
    opening_.start(read, [=, this, before = Autosave::Original::at(path)](const auto& reading) {
      if (!reading) {
        complain(reading.error());
        return;
      }
      whenSafeToDrop([=, this] {
        // The answer to that question may have been to save over this very file.
        Autosave::Original::at(path) == before ? adopt(*reading)
                                               : openWith(path, progress, read, adopt);
      });
    });
    showOpening(progress);
  }

  /// Another document is about to be the open one. The path is empty if it has no file.
  void beginDocument(const QString& path);
  const QString& path() const { return file_.path; }
  void followEdits();

private:
  class Command;

  void complain(const Diagnostic& fault);
  void showOpening(const QString& words);

  void write(const QString& path, const Then& then);
  void setPath(const QString& path);
  void keepCopy();
  void discardCopy();

  Kind kind_;
  QUndoStack history_;
  QWidget* window_;
  Autosave::Original file_;
  Autosave autosave_;
  QTimer autosaveTimer_;
  bool autosaveFailed_ = false;
  Background copying_;
  Background opening_;
};

} // namespace katascope

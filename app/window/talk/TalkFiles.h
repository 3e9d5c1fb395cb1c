#pragma once

#include "app/models/Background.h"
#include "app/models/talk/Autosave.h"
#include "app/window/talk/TalkEditor.h"

#include <QTimer>

namespace katascope {

/// Opens and saves the editor's talk, and sees that no work is lost on the way.
///
/// Its dialogs do not block, so what should follow one is passed in, and is dropped if the user
/// cancels or something fails.
class TalkFiles : public QObject {
  Q_OBJECT

public:
  using Then = std::function<void()>;

  TalkFiles(TalkEditor& editor, QWidget& window);

  /// The file's name, or the title of a talk that has no file.
  QString name() const;
  bool isOpening() const { return opening_.isBusy(); }

  void startNew();
  /// Checks every slide first, and leaves the open talk if one is broken.
  void open(const QString& path);
  /// Takes a talk that has been read already. One of the program's own gets no path to save to.
  void adopt(const TalkReading& reading, const QString& path);
  void save(const Then& then = {});
  void saveAs(const Then& then = {});
  /// Asks first, if there are unsaved changes.
  void whenSafeToDrop(const Then& then);
  /// Drops the changes' claim to be saved, and the copy of them.
  void abandonChanges();
  /// Opens the unsaved work that a crash left behind, if there is any.
  void recover();

signals:
  /// With a remark on the talk, which may be empty.
  void opened(const QString& remark);
  void saved();

private:
  void write(const QString& path, const Then& then);
  void setPath(const QString& path);
  void followEdits();
  void keepCopy();

  TalkEditor& editor_;
  QWidget& window_;
  Autosave::Original file_;
  Autosave autosave_;
  QTimer autosaveTimer_;
  bool autosaveFailed_ = false;
  Background opening_;
};

} // namespace katascope

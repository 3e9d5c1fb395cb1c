#pragma once

#include "app/window/files/DocumentFiles.h"
#include "app/window/talk/TalkEditor.h"

namespace katascope {

/// Opens and saves the editor's talk.
class TalkFiles : public DocumentFiles {
  Q_OBJECT

public:
  TalkFiles(TalkEditor& editor, QWidget& window);

  void startNew();
  /// Checks every slide first, and leaves the open talk if one is broken.
  void open(const QString& path);
  /// Takes a talk that has been read already. One of the program's own gets no path to save to.
  void adopt(const TalkReading& reading, const QString& path);

private:
  QString title() const override { return editor_.talk().title; }
  Writer writer() const override;
  Writer writerOfUnsaved() const override;
  Result<void> restore(const QString& copy) override;

  TalkEditor& editor_;
};

} // namespace katascope

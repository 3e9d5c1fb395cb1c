#pragma once

#include <QSaveFile>

namespace katascope {

/// When a disk fills part-way through a write, QSaveFile notes no error. Writing the rest does.
class WholeFile final : public QSaveFile {
public:
  using QSaveFile::QSaveFile;

protected:
  qint64 writeData(const char* bytes, qint64 size) override {
    for (qint64 done = 0; done < size;) {
      const qint64 written = QSaveFile::writeData(bytes + done, size - done);
      if (written <= 0) {
        return -1;
      }
      done += written;
    }
    return size;
  }
};

} // namespace katascope

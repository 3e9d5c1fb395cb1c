#include "app/stories/practice/NewProject.h"

#include "app/files/Files.h"
#include "app/system/FileTree.h"
#include "core/kata/Text.h"

#include <QDir>

namespace katascope::practice {

Result<void> writeNewProject(const running::Project& files, const QString& place) {
  const std::string named = quote(place.toStdString());
  const QDir folder(place);
  const bool wasThere = QFileInfo::exists(place);
  if (!QDir().mkpath(place) || !QFileInfo(place).isWritable()) {
    return refuse(QFileInfo(place).isFile() ? named + " is a file. Name a new or empty folder."
                                            : "Cannot make a folder to write in at " + named + ".");
  }
  if (!folder.isEmpty(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot)) {
    return refuse(named + " is not empty. Name a new or empty folder.");
  }
  for (const running::ProjectFile& file : files) {
    const QString path = folder.filePath(QString::fromStdString(file.name));
    QDir().mkpath(QFileInfo(path).path());
    if (auto saved = saveFile(path, file.bytes); !saved) {
      for (const running::ProjectFile& made : files) {
        removeTree(folder.filesystemPath() / made.name.substr(0, made.name.find('/')));
      }
      if (!wasThere) {
        QDir().rmdir(place);
      }
      return saved;
    }
    if (file.kind == running::ProjectFile::Kind::Executable) {
      QFile::setPermissions(path, QFile::permissions(path) | QFile::ExeOwner | QFile::ExeUser);
    }
  }
  return {};
}

} // namespace katascope::practice

#include "app/running/projects/Project.h"

#include "core/story/Commands.h"

#include <QHash>
#include <QRegularExpression>
#include <QThreadStorage>

#include <fstream>

namespace katascope::running {

std::error_code writeFile(const ProjectFile& file, const std::filesystem::path& path) {
  namespace fs = std::filesystem;
  std::error_code error;
  if (file.kind == ProjectFile::Kind::Folder) {
    fs::create_directory(path, error);
  } else if (file.kind == ProjectFile::Kind::Link) {
    fs::create_symlink(file.bytes, path, error);
  } else if (!file.source.empty()) {
    fs::copy_file(file.source, path, error);
  } else if (!std::ofstream(path, std::ios::binary)
                  .write(file.bytes.data(), std::ssize(file.bytes))
                  .flush()) {
    error.assign(errno, std::generic_category());
  } else if (file.kind == ProjectFile::Kind::Executable) {
    fs::permissions(path, fs::perms::owner_exec, fs::perm_options::add, error);
  }
  return error;
}

bool matchesGlob(const std::string& pattern, const std::string& name) {
  static QThreadStorage<QHash<QString, QRegularExpression>> ofThread;
  auto& known = ofThread.localData();
  const QString glob =
      QString::fromStdString(pattern.starts_with("./") ? pattern.substr(2) : pattern);
  if (!known.contains(glob)) {
    static const QRegularExpression sign(QStringLiteral(R"(\*\*/|\*+|\[!?[^\]]+\]|\\?.)"));
    QString expression = glob.contains(u'/') ? QString() : QStringLiteral("(.*/)?");
    for (const QRegularExpressionMatch& found : sign.globalMatch(glob)) {
      QString part = found.captured();
      if (part.startsWith(u'*')) {
        expression += part.endsWith(u'/') ? QStringLiteral("(.*/)?") : QStringLiteral(".*");
      } else if (part.size() > 2) {
        expression += part.replace(QStringLiteral("[!"), QStringLiteral("[^"));
      } else {
        expression +=
            part == u'?'
                ? QStringLiteral(".")
                : QRegularExpression::escape(part.startsWith(u'\\') ? part.right(1) : part);
      }
    }
    known[glob] = QRegularExpression(QRegularExpression::anchoredPattern(expression),
                                     QRegularExpression::DotMatchesEverythingOption);
  }
  const QRegularExpression& expression = known[glob];
  return expression.isValid() && expression.match(QString::fromStdString(name)).hasMatch();
}

bool holds(const Project& project, std::string_view name) {
  return std::ranges::any_of(
      project, [&](const ProjectFile& file) { return story::isAtOrBelow(file.name, name); });
}

} // namespace katascope::running

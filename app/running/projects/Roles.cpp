#include "app/running/projects/Roles.h"

#include "app/system/FileTree.h"

#include <QRegularExpression>

namespace katascope::running {
namespace {

bool fits(const QRegularExpression& pattern, const std::string& name) {
  return pattern.match(QString::fromStdString(name)).hasMatch();
}

} // namespace

FileRole roleOfFile(const std::string& name) {
  static const QRegularExpression passing(QStringLiteral(
      R"((~|___jb_\w+___|\.(sw[a-px]|kate-swp))$|^practice\.story(\.lock|\.[A-Za-z]{6})?$|)"
      R"((^|/)(#.*#|\.#.*|\.goutputstream-\w+|\.git|\.DS_Store|4913|sed\w{6})$)"));
  static const QRegularExpression made(
      QStringLiteral(R"(\.(class|o|pyc|kata|story(\.[A-Za-z]{6})?)$)"));
  if (fits(passing, name)) {
    return FileRole::Cache;
  }
  if (name.ends_with(".log") || name.ends_with(".tmp") || name.ends_with("nohup.out")) {
    return FileRole::Log;
  }
  return fits(made, name) ? FileRole::Product : FileRole::Source;
}

FileRole roleOfFolder(const std::string& name, const std::filesystem::path& path) {
  static const QRegularExpression caches(QStringLiteral(
      R"((^|/)(\.(hg|svn|idea|vs|vscode|gradle|lsp|clj-kondo|tox|\w*cache)|__pycache__)$)"));
  static const QRegularExpression made(QStringLiteral(
      R"(^(?!(.*/)?(src|tests?|specs?|testdata|fixtures)/)(.*/)?(target|build|dist|obj)$)"));
  const auto holds = [&](const char* sign) { return statusOf(path / sign).has_value(); };
  if (const auto last = std::filesystem::path(name).filename();
      last == "node_modules" || last == ".git" || holds("pyvenv.cfg") || holds("conda-meta") ||
      (holds("CMakeCache.txt") && !holds("CMakeLists.txt"))) {
    return FileRole::Installed;
  }
  if (fits(caches, name) || holds("CACHEDIR.TAG")) {
    return FileRole::Cache;
  }
  return fits(made, name) ? FileRole::Product : FileRole::Source;
}

} // namespace katascope::running

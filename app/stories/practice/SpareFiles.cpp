#include "app/stories/practice/SpareFiles.h"

#include "core/kata/Text.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace katascope::practice {
namespace {

QFileInfo infoOf(const running::ProjectFile& file) {
  return QFileInfo(QString::fromStdString(file.name));
}

/// Tools find these by their names alone. Any other text or JSON may well hold the answers.
bool isFoundByName(const running::ProjectFile& file) {
  static const QRegularExpression known(QStringLiteral(
      R"((^|/)(README(\.md)?|(__init__|conftest|setup)\.py|pyproject\.toml|setup\.cfg|)"
      R"((pytest|tox)\.ini|requirements\.txt|(package(-lock)?|[jt]sconfig)\.json|\w+\.config\.\w+|)"
      R"(pom\.xml|(build|settings)\.gradle(\.kts)?|gradle(w|\.properties|-wrapper\.\w+)|)"
      R"(project\.clj|deps\.edn|Cargo\.(toml|lock)|build\.rs|src/(lib|main)\.rs|go\.(mod|sum)|)"
      R"(CMakeLists\.txt|[Mm]akefile|(Gem|Rake)file|\.(git\w+|rspec|\w+rc(\.\w+)?))$)"));
  return QString::fromStdString(file.name).contains(known);
}

/// The word by which code would ask for a spare file.
QString wordFor(const running::ProjectFile& file, const running::Project& shown,
                const running::Project& spare) {
  const QFileInfo info = infoOf(file);
  const std::string ending = '/' + info.fileName().toStdString();
  const auto isNamesake = [&](const running::ProjectFile& other) {
    return ('/' + other.name).ends_with(ending);
  };
  const auto isOriginal = [&](const running::ProjectFile& other) {
    return other.name.size() < file.name.size() && isNamesake(other);
  };
  const bool isCopy =
      std::ranges::any_of(shown, isNamesake) || std::ranges::any_of(spare, isOriginal);
  if (info.path() == u"." || (!isCopy && ending != "/mod.rs")) {
    return info.baseName();
  }
  // `import game` means the pair's own file, and answers/src/game.py goes by "answers".
  QString folder = info.path();
  while (folder.contains(u'/') && !holds(shown, QFileInfo(folder).path().toStdString())) {
    folder = QFileInfo(folder).path();
  }
  return QFileInfo(folder).fileName();
}

bool isNeeded(const running::ProjectFile& file, const QString& word, const QString& commands,
              const QString& code) {
  static const QStringList data = QStringLiteral("txt md json csv").split(u' ');
  if (const QFileInfo info = infoOf(file); word.isEmpty() || data.contains(info.suffix())) {
    const QString name = word == info.baseName() ? info.fileName() : info.filePath();
    return commands.contains(name) || code.contains(name);
  }
  const QString name = QRegularExpression::escape(word).replace(u'_', QStringLiteral("[-_]"));
  // A bare word is not enough, since a variable may well be called "solution".
  const QString imported = QStringLiteral(
      R"((?m)(^\s*(from|import|(pub )?(use|mod))\b|\bfrom ["']|\brequire|\bload).*\b%1\b|)"
      R"(\b%1\.\w|\bnew %1\b)");
  return commands.contains(QRegularExpression(QStringLiteral(R"(\b%1\b)").arg(name))) ||
         code.contains(QRegularExpression(imported.arg(name)));
}

} // namespace

Warnings withholdSpareFiles(running::Project& files, const story::Story& story,
                            const story::Commands& commands) {
  const QString run = QString::fromStdString(
      join({commands.build, commands.test, commands.solve, commands.serve}, "\n"));
  QString code;
  const auto read = [&](const running::ProjectFile& file) {
    // A comment, a README or a list of what to ignore names a file without needing it.
    static const QRegularExpression comment(QStringLiteral(
        R"re((?m)(^|\s)(#(?!include|\[)|//|;;|-- ).*|(?s:""".*?"""|/\*\s.*?\*/|/\*\*\s.*?\*/))re"));
    if (!infoOf(file).baseName().isEmpty() && infoOf(file).suffix() != u"md") {
      code += u'\n' + QString::fromStdString(file.bytes).remove(comment);
    }
  };
  running::Project spare;
  std::erase_if(files, [&](const running::ProjectFile& file) {
    // A folder of answers has its own README, tests and settings.
    const bool isInHiddenFolder = commands.hides(infoOf(file).path().toStdString());
    const bool isHidden = story.hidden.contains(file.name) || commands.hides(file.name);
    const bool isSpare =
        file.name != commands.cases && (isInHiddenFolder || (isHidden && !isFoundByName(file)));
    isSpare ? spare.push_back(file) : read(file);
    return isSpare;
  });
  std::map<std::string, QString> words;
  for (const running::ProjectFile& file : spare) {
    words[file.name] = wordFor(file, files, spare);
  }
  const auto firstNeeded = [&] {
    return std::ranges::find_if(
        spare, [&](const auto& file) { return isNeeded(file, words.at(file.name), run, code); });
  };
  for (auto needed = firstNeeded(); needed != spare.end(); needed = firstNeeded()) {
    read(files.emplace_back(*needed));
    spare.erase(needed);
  }
  std::vector<std::string> names;
  for (const running::ProjectFile& file : spare) {
    names.push_back(quote(file.name));
  }
  Warnings warnings;
  if (!names.empty()) {
    warnings.push_back({"These are left out, since they are hidden and nothing needs them: " +
                        join(names, ", ") + "."});
  }
  return warnings;
}

} // namespace katascope::practice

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

QString withoutComments(const running::ProjectFile& file) {
  static const QRegularExpression comment(QStringLiteral(
      R"re((?m)(^|\s)(#(?!include|\[)|//|;;|-- ).*|(?s:""".*?"""|/\*\s.*?\*/|/\*\*\s.*?\*/))re"));
  return u'\n' + QString::fromStdString(file.bytes).remove(comment);
}

/// Whether the commands read it though nothing names it. A README or a list of what to ignore
/// names files without needing them.
bool isAlwaysRead(const running::ProjectFile& file, const QString& commands) {
  const QFileInfo info = infoOf(file);
  if (info.fileName().toLower() == u"makefile") {
    return commands.contains(u"make");
  }
  return !info.baseName().isEmpty() && info.suffix() != u"md" &&
         (isFoundByName(file) || story::isNamedAsTest(file.name));
}

/// The files that the commands come to, each with whether only a shown file leads there.
std::map<std::string, bool> filesUsed(const running::Project& shown, const running::Project& spare,
                                      const QString& commands) {
  struct Unread {
    const running::ProjectFile* file;
    QString word;
    bool isSpare;
  };
  std::vector<Unread> unread;
  QString code;
  QString spareCode;
  for (const running::ProjectFile& file : shown) {
    if (isAlwaysRead(file, commands)) {
      code += withoutComments(file);
    } else {
      unread.push_back({&file, wordFor(file, {}, {}), false});
    }
  }
  for (const running::ProjectFile& file : spare) {
    unread.push_back({&file, wordFor(file, shown, spare), true});
  }
  std::map<std::string, bool> used;
  const auto readIfNeeded = [&](const Unread& one) {
    if (!isNeeded(*one.file, one.word, commands, code)) {
      return false;
    }
    used[one.file->name] = !isNeeded(*one.file, one.word, commands, spareCode);
    code += withoutComments(*one.file);
    spareCode += one.isSpare ? withoutComments(*one.file) : QString();
    return true;
  };
  while (std::erase_if(unread, readIfNeeded) > 0) {
  }
  return used;
}

bool isSpare(const running::ProjectFile& file, const story::Story& story,
             const story::Commands& commands) {
  static const QRegularExpression backup(QStringLiteral(R"((\.(bak|old|orig)|~)$)"));
  const auto isHidden = [&](const std::string& name) {
    return story.hidden.contains(name) || commands.hides(name);
  };
  // A folder of answers has its own README, tests and settings.
  const bool isInHiddenFolder = commands.hides(infoOf(file).path().toStdString());
  const std::string original = QString::fromStdString(file.name).remove(backup).toStdString();
  return file.name != commands.cases &&
         (isInHiddenFolder ||
          ((isHidden(file.name) || isHidden(original)) && !isFoundByName(file)));
}

} // namespace

Warnings withholdSpareFiles(running::Project& files, const story::Story& story,
                            const story::Commands& commands) {
  running::Project spare;
  const auto isHeldBack = [&](const running::ProjectFile& file) {
    return isSpare(file, story, commands);
  };
  std::ranges::copy_if(files, std::back_inserter(spare), isHeldBack);
  std::erase_if(files, isHeldBack);
  const auto used =
      filesUsed(files, spare,
                QString::fromStdString(
                    join({commands.build, commands.test, commands.solve, commands.serve}, "\n")));
  std::vector<std::string> leftOut;
  std::vector<std::string> unexpected;
  for (const running::ProjectFile& file : spare) {
    const auto use = used.find(file.name);
    if (use == used.end()) {
      leftOut.push_back(quote(file.name));
      continue;
    }
    files.push_back(file);
    if (use->second) {
      unexpected.push_back(quote(file.name));
    }
  }
  Warnings warnings;
  if (!leftOut.empty()) {
    warnings.push_back({"These are left out, since they are hidden and nothing needs them: " +
                        join(leftOut, ", ") + "."});
  }
  if (!unexpected.empty()) {
    warnings.push_back({"These are hidden, but handed out, since the tests or the code use them: " +
                        join(unexpected, ", ") + "."});
  }
  return warnings;
}

} // namespace katascope::practice

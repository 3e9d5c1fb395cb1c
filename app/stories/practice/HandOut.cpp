#include "app/stories/practice/HandOut.h"

#include "app/stories/StoryLibrary.h"
#include "app/stories/practice/CommandsFile.h"
#include "app/stories/practice/NewProject.h"
#include "core/kata/Text.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace katascope::practice {
namespace {

QFileInfo infoOf(const running::ProjectFile& file) {
  return QFileInfo(QString::fromStdString(file.name));
}

/// Tools find tests and settings by their names alone.
bool isFoundByName(const running::ProjectFile& file) {
  static const QRegularExpression settings(QStringLiteral(
      R"(^(README|__init__|conftest|setup|build|project|deps)\.|^(mod|lib|main)\.rs$|)"
      R"(^\.|^[^.]*$|)"
      R"(\.config\.|\.(json|toml|xml|ya?ml|ini|cfg|txt|gradle|kts|properties|mod|sum)$)"));
  return story::isNamedAsTest(file.name) || infoOf(file).fileName().contains(settings);
}

bool isNeeded(const running::ProjectFile& file, const QString& commands, const QString& code) {
  const QString name =
      QRegularExpression::escape(infoOf(file).baseName()).replace(u'_', QStringLiteral("[-_]"));
  // A bare word is not enough, since a variable may well be called "solution".
  const QString imported = QStringLiteral(
      R"((?m)(^\s*(from|import|(pub )?(use|mod))\b|\bfrom ["']|\brequire|\bload).*\b%1\b|)"
      R"(\b%1\.\w|\bnew %1\b)");
  return commands.contains(QRegularExpression(QStringLiteral(R"(\b%1\b)").arg(name))) ||
         code.contains(QRegularExpression(imported.arg(name)));
}

/// Takes out the hidden files that no command and no other file needs, such as a coach's solution.
Warnings withholdSpareFiles(running::Project& files, const story::Story& story,
                            const Commands& commands) {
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
    const bool isSpare = isInHiddenFolder || (isHidden && !isFoundByName(file));
    isSpare ? spare.push_back(file) : read(file);
    return isSpare;
  });
  const auto firstNeeded = [&] {
    return std::ranges::find_if(spare, [&](const auto& file) { return isNeeded(file, run, code); });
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

} // namespace

Result<Warnings> writeChapter(const story::Story& story, Step chapter, const QString& folder,
                              const std::string& who) {
  // Git would obey what stood in .git, and the practice starts a story of its own. Windows drops a
  // final dot.
  static const QRegularExpression unsafe(
      QStringLiteral(R"((^|[/\\])(\.git|git~1)[. ]*([/\\:]|$)|^practice\.story[. ]*$)"),
      QRegularExpression::CaseInsensitiveOption);
  running::Project files = projectAt(story, story.chapterOf(chapter));
  std::optional<Commands> commands = story.commands;
  std::erase_if(files, [&](const running::ProjectFile& file) {
    if (file.name == commandsName.data()) {
      commands = story::parseCommands(file.bytes)
                     .map([](const Commands& own) { return std::optional(own); })
                     .value_or(commands);
    }
    return file.name == commandsName.data() ||
           QDir::cleanPath(QString::fromStdString(file.name)).contains(unsafe);
  });
  Warnings warnings = withholdSpareFiles(files, story, commands.value_or(Commands()));
  if (!commands) {
    warnings.push_back({"The story does not say how its tests are run, so the project has no "
                        "katascope.json. Practise asks for the commands."});
    return writeNewProject(files, folder).map([&] { return warnings; });
  }
  commands->who = who;
  commands->language = commands->language.empty() ? story.language : commands->language;
  const auto isThere = [&](const std::string& name) {
    return std::ranges::count(files, name, &running::ProjectFile::name) > 0;
  };
  std::erase_if(commands->hidden, [&](const std::string& name) {
    return std::ranges::none_of(files, [&](const running::ProjectFile& file) {
      return story::isAtOrBelow(file.name, name);
    });
  });
  for (const std::string& name : story.hidden) {
    if (isThere(name) && !commands->hides(name)) {
      commands->hidden.push_back(name);
    }
  }
  if (!commands->cases.empty() && !isThere(commands->cases)) {
    warnings.push_back({"The story does not hold its file of cases. Put that at " +
                        quote(commands->cases) + " in the project."});
  }
  files.push_back({commandsName.data(), writeCommands(*commands)});
  return writeNewProject(files, folder).map([&] { return warnings; });
}

} // namespace katascope::practice

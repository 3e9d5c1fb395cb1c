#include "app/stories/practice/HandOut.h"

#include "app/stories/StoryLibrary.h"
#include "app/stories/practice/CommandsFile.h"
#include "app/stories/practice/NewProject.h"
#include "app/stories/practice/SpareFiles.h"
#include "core/kata/Text.h"
#include "core/story/Edits.h"

#include <QDir>
#include <QRegularExpression>

namespace katascope::practice {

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
  const story::FileNames everThere = allFileNames(story);
  for (const std::string& name : commands->hidden) {
    if (std::ranges::none_of(
            everThere, [&](const std::string& file) { return story::isAtOrBelow(file, name); })) {
      // The file that was meant may be the coach's solution.
      return Failure(Diagnostic{R"("hidden" names )" + quote(name) +
                                ", but the story has no such file, so nothing was handed out. Mend "
                                "or remove that name in the story."});
    }
  }
  std::erase_if(commands->hidden, [&](const std::string& name) { return !holds(files, name); });
  for (const std::string& name : story.hidden) {
    if (holds(files, name) && !commands->hides(name)) {
      commands->hidden.push_back(name);
    }
  }
  if (!commands->cases.empty() && !holds(files, commands->cases)) {
    warnings.push_back({"The story does not hold its file of cases. Put that at " +
                        quote(commands->cases) + " in the project."});
  }
  files.push_back({commandsName.data(), writeCommands(*commands)});
  return writeNewProject(files, folder).map([&] { return warnings; });
}

} // namespace katascope::practice

#include "app/running/git/Git.h"

#include "app/running/Process.h"

#include <QDir>

namespace katascope::running {

Result<check::Run> runGit(const QString& folder, const QStringList& arguments, std::string input,
                          const IsCancelled& isCancelled) {
  QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
  // Under a hook, these name another repository.
  for (const char* variable : {"GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR"}) {
    environment.remove(QLatin1StringView(variable));
  }
  // A partial clone would fetch what it lacks, and so be changed.
  environment.insert(QStringLiteral("GIT_ALLOW_PROTOCOL"), {});
  return runProcess({QStringLiteral("git -c core.fsmonitor=false").split(u' ') + arguments, folder,
                     std::move(input), ProcessRequest::noLimit, isCancelled, environment,
                     ProcessRequest::Owner::Katascope});
}

std::set<std::string> ignoredAmong(const std::vector<std::string>& names, const QString& folder,
                                   const QString& scratch, const IsCancelled& isCancelled) {
  // A name that starts with a colon would be read as a pattern.
  std::string asked(".\0", 2);
  for (const std::string& name : names) {
    asked += "./" + name + '\0';
  }
  const QStringList question = QStringLiteral("check-ignore --no-index -z --stdin").split(u' ');
  auto answer = runGit(folder, question, asked, isCancelled);
  // A folder that is itself ignored is no part of the repository around it.
  if (answer && (answer->exitCode > 1 || answer->output.starts_with(asked.substr(0, 2)))) {
    const QString own = scratch + QStringLiteral("/git");
    if (!QDir(own).exists()) {
      // If this fails, so does the question.
      std::ignore = runGit(scratch, QStringLiteral("init --bare --template= git").split(u' '), {},
                           isCancelled);
    }
    answer = runGit(
        folder,
        QStringList{QStringLiteral("--git-dir=") + own, QStringLiteral("--work-tree=.")} + question,
        asked.substr(2), isCancelled);
  }
  std::set<std::string> ignored;
  for (const QByteArray& name :
       QByteArray::fromStdString(answer ? answer->output : "").split('\0')) {
    if (name.startsWith("./")) {
      ignored.insert(name.mid(2).toStdString());
    }
  }
  return ignored;
}

} // namespace katascope::running

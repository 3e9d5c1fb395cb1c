#include "app/running/challenge/Workbench.h"

#include <QRegularExpression>

namespace katascope::running {

Result<bool> Workbench::build(const ChallengedProject& project,
                              const std::map<std::string, std::string>& changed,
                              const IsCancelled& isCancelled) {
  Project files = project.all;
  for (const auto& [name, bytes] : changed) {
    const auto own = std::ranges::find(files, name, &ProjectFile::name);
    const bool isExecutable = own != files.end() && own->kind == ProjectFile::Kind::Executable;
    (own == files.end() ? files.emplace_back() : *own) = {
        name, bytes, isExecutable ? ProjectFile::Kind::Executable : ProjectFile::Kind::Plain};
  }
  return copy_.update(files, isCancelled).and_then([&]() -> Result<bool> {
    const bool builds = runBuild(project.plan.commands, shell(isCancelled)).has_value();
    return isCancelled() ? Result<bool>(readingCancelled()) : builds;
  });
}

Result<story::Results> runTestsOf(const ChallengedProject& project, const Shell& shell,
                                  double seconds) {
  const story::Commands& own = project.plan.commands;
  // With one thread, an older Rust runs each test on the main one, whose name tells nothing.
  static const QRegularExpression alone(QStringLiteral(R"(--test-threads[= ]1\b)"));
  const bool isAsking = shell.environment.contains(QStringLiteral("KATASCOPE_ASK"));
  const std::string test = isAsking ? QString::fromStdString(own.test)
                                          .replace(alone, QStringLiteral("--test-threads=2"))
                                          .toStdString()
                                    : own.test;
  QStringList ownFiles;
  for (const auto& [name, code] : project.files) {
    if (!own.hides(name)) {
      ownFiles << QString::fromStdString(name);
    }
  }
  return runPlan({{.test = test, .report = own.report, .timeout = seconds}}, shell, ownFiles);
}

} // namespace katascope::running

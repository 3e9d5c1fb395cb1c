#include "tests/support/GitFolder.h"

#include "tests/support/Program.h"

#include <QDir>

#include <stdexcept>

namespace katascope::test {

GitFolder::GitFolder() {
  QDir().mkpath(path());
  git({"init", "--initial-branch=main"});
}

QString GitFolder::git(const QStringList& arguments) const {
  const ProgramRun run =
      runCommand("env", QStringList{"-u", "GIT_DIR", "-u", "GIT_INDEX_FILE",
                                    "GIT_CONFIG_GLOBAL=/dev/null", "git", "-C", path(), "-c",
                                    "user.name=Author", "-c", "user.email=author@example.org"} +
                            arguments);
  if (run.exitCode != 0) {
    throw std::runtime_error(run.errors.toStdString());
  }
  return run.output;
}

void GitFolder::commit(const QString& message, const Files& files) const {
  for (const auto& [name, bytes] : files) {
    const QFileInfo file(path() + '/' + name);
    if (bytes) {
      QDir().mkpath(file.path());
      writeFile(file.filePath(), *bytes);
    } else {
      QFile::remove(file.filePath());
    }
  }
  git({"add", "--all"});
  git({"commit", "--allow-empty", "--allow-empty-message", "-m", message});
}

void GitFolder::commitAdding() const {
  const auto code = [](const QByteArray& body) { return "add() {\n  " + body + "\n}\n"; };
  const QByteArray zero = ". ./add.sh\n"
                          "is() {\n"
                          "  n=$((n + 1))\n"
                          "  [ \"$2\" = \"$3\" ] && echo \"ok $n - $1\" && return\n"
                          "  printf 'not ok %s - %s\\n# got %s\\n' $n \"$1\" \"$2\"\n"
                          "}\n"
                          "is zero \"$(add 0 0)\" 0\n";
  commit("Ask for zero", {{"add.sh", code("echo nothing")}, {"add_test.sh", zero}});
  commit("Fake it", {{"add.sh", code("echo 0")}});
  commit("Add two",
         {{"add.sh", code("expr $1 + $2")}, {"add_test.sh", zero + "is two \"$(add 1 2)\" 3\n"}});
  commit("Slip", {{"add.sh", code("echo $(($1 + $2)")}});
  commit("Mend", {{"add.sh", code("echo $(($1 + $2 + 0))")}});
  commit("Tidy", {{"add.sh", code("echo $(($1 + $2))")}});
}

} // namespace katascope::test

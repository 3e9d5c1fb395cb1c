#include "tests/support/Practices.h"

#include "tests/support/Program.h"

namespace katascope::test {

Starter::Starter(const QString& kata, const QString& language) {
  runProgram({"start", kata, "--language", language, path()});
}

const Starter& Starter::put(const QString& name, const QByteArray& text) const {
  writeFile(path(name), text);
  return *this;
}

Json Starter::json(const QString& verb, const QStringList& more) const {
  const ProgramRun run = runProgram(QStringList{verb, path(), "--json"} + more);
  if (run.output.isEmpty()) {
    throw std::runtime_error(run.errors.toStdString());
  }
  return Json::parse(run.output.toStdString());
}

QByteArray walkingSnail() {
  return R"(def snail(grid):
    out, n = [], len(grid[0])
    r, c, dr, dc = 0, 0, 0, 1
    seen = set()
    while len(out) < n * n:
        out.append(grid[r][c])
        seen.add((r, c))
        if not (0 <= r + dr < n and 0 <= c + dc < n) or (r + dr, c + dc) in seen:
            dr, dc = dc, -dr
        r, c = r + dr, c + dc
    return out
)";
}

QByteArray pythonTests(const QByteArray& module,
                       const std::vector<std::pair<QByteArray, QByteArray>>& tests) {
  QByteArray text =
      "import os, unittest\nfrom " + module + " import *\nclass T(unittest.TestCase):\n";
  for (const auto& [name, line] : tests) {
    text += "    def test_" + name + "(self):\n        " + line + '\n';
  }
  return text;
}

} // namespace katascope::test

#include "app/system/ProcessTree.h"

#include <unistd.h>

#include <csignal>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <optional>
#include <set>
#include <sstream>
#include <vector>

namespace katascope {
namespace {

struct Lineage {
  pid_t process = 0;
  pid_t parent = 0;
  pid_t group = 0;
  pid_t session = 0;
};

std::vector<Lineage> allProcesses() {
  namespace fs = std::filesystem;
  std::vector<Lineage> all;
  std::error_code error;
  for (fs::directory_iterator entry("/proc", error); !error && entry != fs::directory_iterator();
       entry.increment(error)) {
    Lineage one{std::atoi(entry->path().filename().c_str())};
    std::string line;
    if (one.process <= 0 || !std::getline(std::ifstream(entry->path() / "stat"), line, '\0')) {
      continue;
    }
    // The name before these fields is in brackets, and may hold anything.
    std::istringstream fields(line.substr(line.rfind(')') + 1));
    if (char state = 0; fields >> state >> one.parent >> one.group >> one.session) {
      all.push_back(one);
    }
  }
  return all;
}

} // namespace

void giveOwnFamily(QProcess& process) {
  process.setChildProcessModifier([] { ::setsid(); });
}

std::string crashOf(const QProcess& process) {
  return ::strsignal(process.exitCode());
}

void killProcessTree(qint64 process) {
  const auto leader = static_cast<pid_t>(process);
  // Stopped first, so that none starts another or leaves an orphan while the family is listed.
  ::kill(-leader, SIGSTOP);
  std::set<pid_t> family;
  for (std::optional<std::size_t> known; known != family.size();) {
    known = family.size();
    for (const Lineage& one : allProcesses()) {
      if ((one.session == leader || family.contains(one.parent)) &&
          family.insert(one.process).second) {
        ::kill(one.process, SIGSTOP);
      }
    }
  }
  ::kill(-leader, SIGKILL);
  for (const pid_t member : family) {
    ::kill(member, SIGKILL);
  }
}

} // namespace katascope

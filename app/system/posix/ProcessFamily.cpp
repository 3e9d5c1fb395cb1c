#include "app/system/ProcessFamily.h"

#include "app/system/Guard.h"
#include "app/system/posix/GuardSocket.h"

#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <charconv>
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

struct ProcessFamily::State {
  qint64 leader;
  Guarded guarded;
};

ProcessFamily::ProcessFamily(QProcess& process) {
  // The child tells the guard of itself, since this process may be killed before it can.
  process.setChildProcessModifier(
      [prepare = process.childProcessModifier(), guard = guardSocket()] {
        prepare();
        std::array<char, 24> news{GuardMessage::watch, GuardMessage::family};
        const char* end = std::to_chars(&news[2], &news.back(), ::getpid()).ptr;
        ::send(guard, news.data(), end + 1 - news.data(), MSG_NOSIGNAL);
      });
  process.start();
  state_ =
      std::make_shared<State>(State{process.processId(), Guarded::family(process.processId())});
}

void ProcessFamily::kill() const {
  killLeftBehind(state_->leader);
}

std::string crashOf(const QProcess& process) {
  return ::strsignal(process.exitCode());
}

// Kills its process group, and where /proc lists them, the rest of its session and their
// descendants. Its id cannot pass to another process while any of its session is left.
void ProcessFamily::killLeftBehind(qint64 leader) {
  const auto group = -static_cast<pid_t>(leader);
  // Stopped first, so that none starts another or leaves an orphan while the family is listed.
  ::kill(group, SIGSTOP);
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
  ::kill(group, SIGKILL);
  for (const pid_t member : family) {
    ::kill(member, SIGKILL);
  }
}

} // namespace katascope

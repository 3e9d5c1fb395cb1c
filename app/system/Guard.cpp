#include "app/system/Guard.h"

#include "app/system/FileTree.h"
#include "app/system/ProcessTree.h"

#include <QCoreApplication>

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <iostream>
#include <mutex>
#include <set>

namespace katascope {
namespace {

constexpr std::string_view guardFlag = "--guard-children";

/// Gives the socket that is the guard's input. It closes when this process ends, however it does.
int startGuard() {
  std::array<int, 2> ends{-1, -1};
  ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
  posix_spawn_file_actions_t files;
  ::posix_spawn_file_actions_init(&files);
  ::posix_spawn_file_actions_adddup2(&files, ends[1], STDIN_FILENO);
  // Or whoever reads this program's output would wait for the guard as well.
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    ::posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_WRONLY, 0);
  }
  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  QByteArray program = QCoreApplication::applicationFilePath().toLocal8Bit();
  std::string flag(guardFlag);
  const std::array<char*, 3> words{program.data(), flag.data(), nullptr};
  ::posix_spawn(nullptr, words[0], &files, &attributes, words.data(), environ);
  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&files);
  ::close(ends[1]);
  return ends[0];
}

void tellGuard(const QByteArray& news) {
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  static const int guard = startGuard();
  ::send(guard, news.constData(), news.size() + 1, MSG_NOSIGNAL);
}

} // namespace

Guarded::Guarded(QByteArray entry) : entry_(std::move(entry)) {
  tellGuard('+' + entry_);
}

Guarded::~Guarded() {
  if (!entry_.isEmpty()) {
    tellGuard('-' + entry_);
  }
}

void becomeGuardIfAsked(int argc, char** argv) {
  if (argc != 2 || argv[1] != guardFlag) {
    return;
  }
  // Families sort before folders, which they could otherwise write to again.
  std::set<std::string, std::greater<>> left;
  for (std::string news; std::getline(std::cin, news, '\0') && !std::cin.eof();) {
    if (news.starts_with('+')) {
      left.insert(news.substr(1));
    } else if (news.starts_with('-')) {
      left.erase(news.substr(1));
    }
  }
  for (const std::string& entry : left) {
    if (entry.starts_with('f')) {
      removeTree(entry.substr(1));
    } else if (const int leader = std::atoi(entry.c_str() + 1); leader > 1) {
      killProcessTree(leader);
    }
  }
  std::_Exit(0);
}

} // namespace katascope

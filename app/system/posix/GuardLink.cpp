#include "app/system/GuardLink.h"

#include "app/system/posix/GuardSocket.h"

#include <QCoreApplication>

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>

#ifdef Q_OS_MACOS
extern char** environ;
#endif

namespace katascope {
namespace {

/// Gives the socket that is the guard's input.
int startGuard() {
  std::array<int, 2> ends{-1, -1};
#ifdef SOCK_CLOEXEC
  ::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
#else
  ::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data());
  for (const int end : ends) {
    ::fcntl(end, F_SETFD, FD_CLOEXEC);
  }
#endif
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

} // namespace

int guardSocket() {
  static const int guard = startGuard();
  return guard;
}

void sendToGuard(QByteArrayView bytes) {
  ::send(guardSocket(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
}

} // namespace katascope

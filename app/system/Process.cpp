#include "app/system/Process.h"

#include "app/system/Interruption.h"
#include "app/system/ProcessTree.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <utility>

namespace katascope {
namespace {

using check::Ending;

/// Both ends close when it goes, and neither is inherited by accident.
class Pipe {
public:
  enum End { Reading, Writing };

  Pipe() : error_(::pipe2(ends_.data(), O_CLOEXEC) == 0 ? 0 : errno) {}
  ~Pipe() {
    close(Reading);
    close(Writing);
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;

  int error() const { return error_; }
  /// Negative once closed, which poll() skips.
  int operator[](End end) const { return ends_[end]; }
  void neverBlock(End end) const { ::fcntl(ends_[end], F_SETFL, O_NONBLOCK); }
  void close(End end) {
    if (ends_[end] >= 0) {
      ::close(std::exchange(ends_[end], -1));
    }
  }

private:
  std::array<int, 2> ends_{-1, -1};
  int error_;
};

/// Takes what is ready, and says whether the text is still within the limit.
bool drain(Pipe& pipe, std::string& text) {
  std::array<char, 1 << 16> buffer{};
  while (pipe[Pipe::Reading] >= 0) {
    const ssize_t count = ::read(pipe[Pipe::Reading], buffer.data(), buffer.size());
    if (count < 0) {
      break;
    }
    if (count == 0) {
      pipe.close(Pipe::Reading);
    } else if (text.size() + count > check::maxOutputBytes) {
      return false;
    }
    text.append(buffer.data(), count);
  }
  return true;
}

class ChildProcess {
public:
  explicit ChildProcess(const ProcessRequest& request) : request_(request) {}

  /// Gives 0, or the number of the error.
  int start() {
    if (const int error = std::max({input_.error(), output_.error(), errors_.error()});
        error != 0) {
      return error;
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input_[Pipe::Reading], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output_[Pipe::Writing], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, errors_[Pipe::Writing], STDERR_FILENO);
    if (!request_.folder.empty()) {
      posix_spawn_file_actions_addchdir_np(&actions, request_.folder.c_str());
    }

    // A session of its own marks its family. It must not inherit the signals that are ignored here.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);
    sigset_t restored;
    sigemptyset(&restored);
    sigaddset(&restored, SIGPIPE);
    sigaddset(&restored, SIGXFSZ);
    posix_spawnattr_setsigdefault(&attributes, &restored);

    std::vector<std::string> words = request_.arguments;
    std::vector<char*> argv(words.size() + 1);
    std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });
    const int error = posix_spawnp(&id_, argv[0], &actions, &attributes, argv.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
  }

  check::Run finish() {
    // The input's reading end stays open here: a write can then never raise SIGPIPE, and what the
    // program has not read can be counted.
    output_.close(Pipe::Writing);
    errors_.close(Pipe::Writing);
    input_.neverBlock(Pipe::Writing);
    output_.neverBlock(Pipe::Reading);
    errors_.neverBlock(Pipe::Reading);

    run_.ending = exchangeData();
    run_.seconds = secondsSoFar();
    killProcessTree(id_);
    int status = 0;
    while (::waitpid(id_, &status, 0) < 0 && errno == EINTR) {
    }
    if (run_.ending == Ending::Exited && WIFSIGNALED(status)) {
      run_.ending = Ending::Signalled;
      run_.signal = ::strsignal(WTERMSIG(status));
    } else if (run_.ending == Ending::Exited) {
      run_.exitCode = WEXITSTATUS(status);
    }
    int unread = 0;
    ::ioctl(input_[Pipe::Reading], FIONREAD, &unread);
    run_.ignoredInput = written_ > 0 && std::cmp_equal(unread, written_);
    return std::move(run_);
  }

private:
  using Clock = std::chrono::steady_clock;

  double secondsSoFar() const {
    return std::chrono::duration<double>(Clock::now() - start_).count();
  }

  bool hasExited() const {
    siginfo_t info{};
    return ::waitid(P_PID, id_, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
  }

  void feed() {
    if (input_[Pipe::Writing] < 0) {
      return;
    }
    const std::string_view rest = std::string_view(request_.input).substr(written_);
    written_ += std::max<ssize_t>(0, ::write(input_[Pipe::Writing], rest.data(), rest.size()));
    if (written_ == request_.input.size()) {
      input_.close(Pipe::Writing);
    }
  }

  // The end of the output is no sign of the end: something that it started may hold the pipe open.
  Ending exchangeData() {
    while (true) {
      feed();
      const bool exited = hasExited();
      if (!drain(output_, run_.output) || !drain(errors_, run_.errors)) {
        return Ending::Flooded;
      }
      if (request_.isStopped() || Interruption::isRequested()) {
        return Ending::Stopped;
      }
      if (exited) {
        return Ending::Exited;
      }
      if (secondsSoFar() >= request_.seconds) {
        return Ending::TimedOut;
      }
      std::array<pollfd, 3> pipes{{{input_[Pipe::Writing], POLLOUT, 0},
                                   {output_[Pipe::Reading], POLLIN, 0},
                                   {errors_[Pipe::Reading], POLLIN, 0}}};
      ::poll(pipes.data(), pipes.size(), output_[Pipe::Reading] < 0 ? 1 : 15);
    }
  }

  const ProcessRequest& request_;
  Pipe input_;
  Pipe output_;
  Pipe errors_;
  pid_t id_ = 0;
  std::size_t written_ = 0;
  Clock::time_point start_ = Clock::now();
  check::Run run_;
};

std::string whyNotStarted(const ProcessRequest& request, int error) {
  const std::string& program = request.arguments.front();
  std::error_code ignored;
  const bool isFile =
      std::filesystem::is_regular_file(std::filesystem::path(request.folder) / program, ignored);
  const bool isPath = program.find('/') != std::string::npos;
  if (error == ENOENT && !isPath) {
    return isFile ? "it is not on the PATH. Put ./ or its interpreter before it"
                  : "there is no such program on the PATH";
  }
  if (error == ENOENT) {
    return isFile ? "the interpreter that its first line names was not found"
                  : "there is no such file";
  }
  if (isFile && (error == EACCES || error == ENOEXEC)) {
    return "it is not executable. Put its interpreter before it, such as python3";
  }
  return std::generic_category().message(error);
}

} // namespace

Result<check::Run> runProcess(const ProcessRequest& request) {
  if (std::error_code ignored;
      !request.folder.empty() && !std::filesystem::is_directory(request.folder, ignored)) {
    return refuse("The working folder " + quote(request.folder) + " does not exist.");
  }
  const Interruption interruption;
  ChildProcess child(request);
  if (const int error = child.start(); error != 0) {
    return refuse("Cannot start " + quote(request.arguments.front()) + ": " +
                  whyNotStarted(request, error) + ".");
  }
  return child.finish();
}

} // namespace katascope

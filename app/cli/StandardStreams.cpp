#include "app/cli/StandardStreams.h"

#include "app/system/Terminal.h"

#include <cerrno>
#include <cstdio>
#include <system_error>

namespace katascope {
namespace {

void put(std::FILE* stream, std::string_view text) {
  if (!text.empty()) {
    std::fwrite(text.data(), 1, text.size(), stream);
  }
}

} // namespace

void StandardStreams::write(std::string_view text) {
  clearProgress();
  put(stdout, text);
}

void StandardStreams::warn(const Diagnostic& warning) {
  tell("warning", warning);
}

void StandardStreams::fail(const Diagnostic& error) {
  failed_ = true;
  tell("error", error);
}

void StandardStreams::progress(std::string_view work, double share) {
  status(std::string(work) + ": " + std::to_string(static_cast<int>(share * 100)) + "%");
}

void StandardStreams::status(const std::string& line) {
  static const bool onTerminal = standardErrorIsTerminal();
  if (onTerminal && line != shownProgress_) {
    std::fflush(stdout);
    put(stderr, "\r\x1B[K" + line);
    shownProgress_ = line;
  }
}

bool StandardStreams::canWrite() const {
  return std::ferror(stdout) == 0;
}

bool StandardStreams::flush() {
  clearProgress();
  if ((std::fflush(stdout) != 0 || std::ferror(stdout) != 0) && !std::exchange(outputLost_, true)) {
    fail({"Cannot write the output: " + std::generic_category().message(errno) + "."});
  }
  return !outputLost_;
}

void StandardStreams::tell(std::string_view kind, const Diagnostic& diagnostic) {
  clearProgress();
  // On a terminal, a message then stands after the answers that came before it.
  std::fflush(stdout);
  put(stderr, "katascope: " + std::string(kind) + ": " + describe(diagnostic) + "\n");
}

void StandardStreams::clearProgress() {
  if (!shownProgress_.empty()) {
    put(stderr, "\r\x1B[K");
    shownProgress_.clear();
  }
}

} // namespace katascope

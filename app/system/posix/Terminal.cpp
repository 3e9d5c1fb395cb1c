#include "app/system/Terminal.h"

#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace katascope {

InputSource standardInput() {
  return {[](std::span<char> buffer) -> Result<std::size_t> {
    while (true) {
      if (const auto count = ::read(STDIN_FILENO, buffer.data(), buffer.size()); count >= 0) {
        return static_cast<std::size_t>(count);
      }
      if (errno != EINTR) {
        return refuse("Cannot read standard input: " + std::generic_category().message(errno));
      }
    }
  }};
}

bool standardInputIsTerminal() {
  return isatty(STDIN_FILENO) != 0;
}

bool standardErrorIsTerminal() {
  return isatty(STDERR_FILENO) != 0;
}

std::string endOfInputKeys() {
  return "Ctrl-D";
}

} // namespace katascope

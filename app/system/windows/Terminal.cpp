#include "app/system/Terminal.h"

#include <io.h>
#include <windows.h>

#include <cstdio>
#include <system_error>

namespace katascope {
namespace {

/// _isatty() would take NUL for one too.
bool isConsole(DWORD stream) {
  DWORD mode = 0;
  return ::GetConsoleMode(::GetStdHandle(stream), &mode) != 0;
}

} // namespace

InputSource standardInput() {
  return {[](std::span<char> buffer) -> Result<std::size_t> {
    const int count =
        ::_read(::_fileno(stdin), buffer.data(), static_cast<unsigned>(buffer.size()));
    if (count < 0) {
      return refuse("Cannot read standard input: " + std::generic_category().message(errno));
    }
    // Ctrl+Z and Return end what is typed.
    return count > 0 && buffer.front() == '\x1A' && standardInputIsTerminal() ? 0 : count;
  }};
}

bool standardInputIsTerminal() {
  return isConsole(STD_INPUT_HANDLE);
}

bool standardErrorIsTerminal() {
  return isConsole(STD_ERROR_HANDLE);
}

std::string endOfInputKeys() {
  return "Ctrl-Z and Return";
}

} // namespace katascope

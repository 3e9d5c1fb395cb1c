#include "app/system/Terminal.h"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <array>
#include <cstdio>
#include <system_error>
#include <tuple>

namespace katascope {
namespace {

/// _isatty() would take NUL for one too.
bool isConsole(DWORD stream) {
  DWORD mode = 0;
  return ::GetConsoleMode(::GetStdHandle(stream), &mode) != 0;
}

} // namespace

void prepareStreams() {
  // katascope.exe has no console, and borrows that of a shell which has not redirected it.
  const std::array<std::tuple<FILE*, const char*, const char*>, 3> streams{
      {{stdin, "CONIN$", "r"}, {stdout, "CONOUT$", "w"}, {stderr, "CONOUT$", "w"}}};
  const auto isOpen = [](FILE* stream) {
    return ::_fileno(stream) >= 0 && ::_get_osfhandle(::_fileno(stream)) > 0;
  };
  const bool borrows = !isOpen(stdout) && ::AttachConsole(ATTACH_PARENT_PROCESS) != 0;
  for (const auto& [stream, device, mode] : streams) {
    if (!isOpen(stream)) {
      std::ignore = std::freopen(borrows ? device : "NUL", mode, stream);
    }
    ::_setmode(::_fileno(stream), _O_BINARY);
  }
  ::SetConsoleOutputCP(CP_UTF8);
  // A progress line is wiped with an escape sequence.
  if (DWORD mode = 0; ::GetConsoleMode(::GetStdHandle(STD_ERROR_HANDLE), &mode) != 0) {
    ::SetConsoleMode(::GetStdHandle(STD_ERROR_HANDLE), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  }
}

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

} // namespace katascope

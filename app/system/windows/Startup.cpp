#include "app/system/Startup.h"

#include <QByteArray>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <array>
#include <cstdio>
#include <tuple>

namespace katascope {
namespace {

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

} // namespace

void prepareProcess() {
  prepareStreams();
  // Children inherit this, so one that crashes does not wait behind a dialog.
  ::SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
  // MinGW's GCC 12 frees a thread_local before it destroys it, and Qt keeps this JIT's stack in
  // one.
  qputenv("QT_ENABLE_REGEXP_JIT", "0");
}

} // namespace katascope

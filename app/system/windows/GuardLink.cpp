#include "app/system/GuardLink.h"

#include "app/system/windows/Handle.h"

#include <QCoreApplication>
#include <QDir>

namespace katascope {
namespace {

/// Gives the pipe that is the guard's input. The end of this process closes it.
HANDLE startGuard() {
  HANDLE reading = nullptr;
  HANDLE writing = nullptr;
  ::CreatePipe(&reading, &writing, nullptr, 0);
  const Handle input = owning(reading);
  ::SetHandleInformation(reading, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  STARTUPINFOW startup{.cb = sizeof startup,
                       .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                       .hStdInput = reading};
  const std::wstring program =
      QDir::toNativeSeparators(QCoreApplication::applicationFilePath()).toStdWString();
  std::wstring line = L"katascope " + std::wstring(guardFlag.begin(), guardFlag.end());
  if (PROCESS_INFORMATION guard{};
      ::CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE,
                       DETACHED_PROCESS | CREATE_NEW_PROCESS_GROUP, nullptr, nullptr, &startup,
                       &guard) != 0) {
    ::CloseHandle(guard.hProcess);
    ::CloseHandle(guard.hThread);
  }
  return writing;
}

} // namespace

void sendToGuard(QByteArrayView bytes) {
  static auto* const guard = startGuard();
  DWORD written = 0;
  ::WriteFile(guard, bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr);
}

} // namespace katascope

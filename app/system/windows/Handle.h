#pragma once

#include <windows.h>

#include <memory>

namespace katascope {

/// Closes itself. Null stands for either of the values with which Windows says that it failed.
using Handle = std::unique_ptr<void, decltype(&::CloseHandle)>;

inline Handle owning(HANDLE handle) {
  return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, &::CloseHandle};
}

} // namespace katascope

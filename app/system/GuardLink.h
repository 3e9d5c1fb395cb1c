#pragma once

#include <QByteArray>

#include <string_view>

namespace katascope {

constexpr std::string_view guardFlag = "--guard-children";

/// A message is a deed, a kind, a process id or a path, and a zero.
struct GuardMessage {
  static constexpr char watch = '+';
  static constexpr char release = '-';
  static constexpr char family = 'p';
  static constexpr char folder = 'f';
};

/// Writes to the guard's input, which closes when this process ends, however it does. The first
/// call starts the guard. One thread may call it at a time.
void sendToGuard(QByteArrayView bytes);

} // namespace katascope

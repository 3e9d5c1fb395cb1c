#include "app/system/Guard.h"

#include "app/system/FileTree.h"
#include "app/system/ProcessFamily.h"

#include <iostream>
#include <mutex>
#include <set>

namespace katascope {
namespace {

void tellGuard(const QByteArray& news) {
  static std::mutex mutex;
  const std::scoped_lock lock(mutex);
  sendToGuard({news.constData(), news.size() + 1});
}

} // namespace

Guarded::Guarded(QByteArray entry) : entry_(std::move(entry)) {
  tellGuard(GuardMessage::watch + entry_);
}

Guarded::~Guarded() {
  if (!entry_.isEmpty()) {
    tellGuard(GuardMessage::release + entry_);
  }
}

void becomeGuardIfAsked(int argc, char** argv) {
  if (argc != 2 || argv[1] != guardFlag) {
    return;
  }
  // Families sort before folders, which they could otherwise write to again.
  std::set<std::string, std::greater<>> left;
  for (std::string news; std::getline(std::cin, news, '\0') && !std::cin.eof();) {
    if (news.starts_with(GuardMessage::watch)) {
      left.insert(news.substr(1));
    } else if (news.starts_with(GuardMessage::release)) {
      left.erase(news.substr(1));
    }
  }
  for (const std::string& entry : left) {
    if (entry.starts_with(GuardMessage::folder)) {
      removeTree(entry.substr(1));
    } else if (const int leader = std::atoi(entry.c_str() + 1); leader > 1) {
      ProcessFamily::killLeftBehind(leader);
    }
  }
  std::_Exit(0);
}

} // namespace katascope

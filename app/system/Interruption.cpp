#include "app/system/Interruption.h"

#include <atomic>
#include <csignal>

namespace katascope {
namespace {

std::atomic<int> caughtSignal = 0;

void noteSignal(int number) {
  caughtSignal = number;
}

} // namespace

Interruption::Interruption() {
  before_[SIGXFSZ] = std::signal(SIGXFSZ, SIG_IGN);
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    struct sigaction now {};
    if (::sigaction(number, nullptr, &now) == 0 && now.sa_handler != SIG_IGN) {
      before_[number] = std::signal(number, noteSignal);
    }
  }
}

Interruption::~Interruption() {
  for (const auto& [number, handler] : before_) {
    std::signal(number, handler);
  }
  if (isRequested()) {
    std::raise(caughtSignal);
  }
}

bool Interruption::isRequested() {
  return caughtSignal != 0;
}

} // namespace katascope

#include "app/system/Interruption.h"

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>

namespace katascope {
namespace {

constexpr std::array endingSignals{SIGINT, SIGTERM, SIGHUP};
std::atomic<int> caughtSignal = 0;
std::mutex holdersMutex;
int holders = 0;

void noteSignal(int number) {
  caughtSignal = number;
}

} // namespace

Interruption::Interruption() {
  const std::scoped_lock lock(holdersMutex);
  ++holders;
  for (const int number : endingSignals) {
    std::signal(number, noteSignal);
  }
  std::signal(SIGXFSZ, SIG_IGN);
}

Interruption::~Interruption() {
  const std::scoped_lock lock(holdersMutex);
  if (--holders > 0) {
    return;
  }
  for (const int number : endingSignals) {
    std::signal(number, SIG_DFL);
  }
  std::signal(SIGXFSZ, SIG_DFL);
  if (isRequested()) {
    std::raise(caughtSignal);
  }
}

bool Interruption::isRequested() {
  return caughtSignal != 0;
}

} // namespace katascope

#include "app/system/Interruption.h"

#include "app/system/Signals.h"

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
  for (const int number : writingSignals()) {
    before_[number] = std::signal(number, SIG_IGN);
  }
  for (const int number : endingSignals()) {
    if (before_[number] = std::signal(number, noteSignal); before_[number] == SIG_IGN) {
      std::signal(number, SIG_IGN);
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

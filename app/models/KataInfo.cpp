#include "app/models/KataInfo.h"

namespace katascope {

Result<SolvedInputPtr> KataInfo::solve(KataInput input, const IsCancelled& isCancelled) const {
  if (input.text->size() > maxInputBytes) {
    return inputTooLarge();
  }
  return completeOptions(options, input.options).and_then([&](Options complete) {
    input.options = std::move(complete);
    return read(input, isCancelled);
  });
}

KataInput KataInfo::inputOf(const Example& example) const {
  return {shareText(example.text), completeOptions(options, example.options).value()};
}

} // namespace katascope

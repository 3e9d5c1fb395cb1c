#include "core/kata/InputSource.h"

#include "core/kata/Text.h"

#include <memory>

namespace katascope {

InputSource sourceViewing(std::string_view bytes) {
  return {[rest = bytes](std::span<char> buffer) mutable {
            const std::size_t count = rest.copy(buffer.data(), buffer.size());
            rest.remove_prefix(count);
            return Result<std::size_t>(count);
          },
          bytes.size()};
}

InputSource sourceOf(std::string bytes) {
  const auto kept = std::make_shared<const std::string>(std::move(bytes));
  return {[kept, view = sourceViewing(*kept)](std::span<char> buffer) { return view.read(buffer); },
          kept->size()};
}

Failure inputTooLarge() {
  return refuse("The input is larger than the limit of " + grouped(maxInputBytes >> 20) + " MB.");
}

Failure readingCancelled() {
  return refuse("The reading was cancelled.");
}

Result<void> checkForZeroByte(std::string_view text) {
  if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
    return refuse(text, {zero, 1},
                  "This is not UTF-8 text, and no byte-order mark says what else it is. Save it as "
                  "UTF-8.");
  }
  return {};
}

} // namespace katascope

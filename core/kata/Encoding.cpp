#include "core/kata/Encoding.h"

#include "core/kata/Utf8.h"

#include <array>

namespace katascope {
namespace {

using namespace std::string_view_literals;

Result<DecodedText> fromUtf16(std::string_view bytes, bool bigEndian) {
  const auto unitAt = [&](std::size_t i) -> char32_t {
    const auto a = static_cast<unsigned char>(bytes[i]);
    const auto b = static_cast<unsigned char>(bytes[i + 1]);
    return bigEndian ? (a << 8) | b : (b << 8) | a;
  };
  std::string text;
  text.reserve(bytes.size() / 2);
  std::size_t i = 0;
  for (; i + 1 < bytes.size(); i += 2) {
    char32_t code = unitAt(i);
    if ((code & 0xFC00) == 0xD800 && i + 3 < bytes.size() && (unitAt(i + 2) & 0xFC00) == 0xDC00) {
      i += 2;
      code = 0x10000 + ((code & 0x3FF) << 10) + (unitAt(i) & 0x3FF);
    } else if ((code & 0xF800) == 0xD800) {
      break;
    }
    utf8::append(text, code);
  }
  if (i != bytes.size()) {
    return refuse(text, {text.size(), 0},
                  "The UTF-16 text breaks off inside a character. Save it again, as UTF-8.");
  }
  return DecodedText{std::move(text)};
}

DecodedText fromWindows1252(std::string_view bytes, std::size_t firstNonUtf8) {
  // The page is Latin-1 but for 0x80 to 0x9F, five of which have no character.
  constexpr std::u32string_view upper =
      U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  std::string text;
  TextSpan guessed;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    const auto byte = static_cast<unsigned char>(bytes[i]);
    const std::size_t start = text.size();
    utf8::append(text, byte >= 0x80 && byte < 0xA0 ? upper[byte - 0x80] : byte);
    if (i == firstNonUtf8) {
      guessed = {start, text.size() - start};
    }
  }
  Diagnostic warning = diagnose(text, guessed,
                                "The text is not UTF-8, so it was read as Windows-1252, giving " +
                                    quote(guessed.in(text)) + " here.");
  return {std::move(text), {std::move(warning)}};
}

Result<DecodedText> toUtf8(std::string bytes) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
    return fromUtf16(std::string_view(bytes).substr(2), bytes.front() == '\xFE');
  }
  if (constexpr auto mark = "\xEF\xBB\xBF"sv; bytes.starts_with(mark)) {
    bytes.erase(0, mark.size());
  }
  if (const std::size_t valid = utf8::validPrefix(bytes); valid < bytes.size()) {
    return fromWindows1252(bytes, valid);
  }
  return DecodedText{std::move(bytes)};
}

} // namespace

Result<DecodedText> decode(std::string bytes) {
  auto decoded = toUtf8(std::move(bytes));
  if (const auto zero = decoded ? decoded->text.find('\0') : std::string::npos;
      zero != std::string::npos) {
    return refuse(decoded->text, {zero, 1},
                  "A zero byte stands here, so this is not text, or it is UTF-16 without a "
                  "byte-order mark. Save it as UTF-8 text or CSV.");
  }
  return decoded;
}

ByteSource sourceOf(std::string bytes) {
  const std::size_t size = bytes.size();
  return {[all = std::move(bytes), done = std::size_t{0}](std::span<char> buffer) mutable {
            const std::size_t count = all.copy(buffer.data(), buffer.size(), done);
            done += count;
            return Result<std::size_t>(count);
          },
          size};
}

Failure inputTooLarge() {
  return refuse("The input is larger than the limit of " + std::to_string(maxInputBytes >> 20) +
                " MB.");
}

Result<DecodedText> readText(const ByteSource& source) {
  if (source.size > maxInputBytes) {
    return inputTooLarge();
  }
  std::string bytes;
  bytes.reserve(source.size.value_or(0));
  std::array<char, 1 << 16> buffer{};
  while (true) {
    const auto count = source.read(buffer);
    if (!count) {
      return Failure(count.error());
    }
    if (*count == 0) {
      return decode(std::move(bytes));
    }
    if (bytes.size() + *count > maxInputBytes) {
      return inputTooLarge();
    }
    bytes.append(buffer.data(), *count);
  }
}

} // namespace katascope

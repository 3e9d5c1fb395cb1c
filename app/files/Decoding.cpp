#include "app/files/Decoding.h"

#include <QStringDecoder>

#include <algorithm>
#include <memory>

namespace katascope {
namespace {

using Buffer = std::array<char, 1 << 16>;

std::size_t asciiPrefix(std::string_view bytes) {
  return std::ranges::find_if(bytes, [](char byte) { return (byte & 0x80) != 0; }) - bytes.begin();
}

class Decoder {
public:
  explicit Decoder(InputSource bytes) : bytes_(std::move(bytes)) {}

  Result<std::size_t> read(std::span<char> buffer) {
    while (taken_ == ready_.size() && !ended_ && !broken_) {
      const auto count = bytes_.read(chunk_);
      if (!count) {
        return count;
      }
      given_ += ready_.size();
      ready_.clear();
      taken_ = 0;
      ended_ = *count == 0;
      add({chunk_.data(), *count});
    }
    if (taken_ == ready_.size() && broken_) {
      return refuse("The UTF-16 text breaks off inside a character. Save it again, as UTF-8.");
    }
    const std::size_t count = ready_.copy(buffer.data(), buffer.size(), taken_);
    taken_ += count;
    return count;
  }

  std::optional<std::size_t> guessedAt() const { return guessedAt_; }

private:
  void add(std::string_view chunk) {
    held_ += chunk;
    if (!started_) {
      if (held_.size() < 3 && asciiPrefix(held_) == 0 && !ended_) {
        return; // It may be the start of a byte-order mark.
      }
      takeMark();
    }
    if (!other_) {
      passUtf8(std::min(chunk.size(), held_.size()));
    }
    if (other_) {
      convert();
    }
  }

  void takeMark() {
    started_ = true;
    if (held_.starts_with("\xEF\xBB\xBF")) {
      held_.erase(0, 3);
    } else if (held_.starts_with("\xFF\xFE") || held_.starts_with("\xFE\xFF")) {
      other_.emplace(QStringDecoder::Utf16);
    }
  }

  // A line's encoding is known only at its end, so it is held from its first byte beyond ASCII.
  void passUtf8(std::size_t fresh) {
    const std::string_view held = held_;
    const std::size_t ascii = asciiPrefix(held);
    const std::size_t from = std::max(ascii, held.size() - fresh);
    const std::size_t lineEnd = held.substr(from).find_last_of("\r\n");
    std::size_t size = lineEnd == std::string_view::npos ? ascii : from + lineEnd + 1;
    size =
        ended_ || held.size() > maxInputBytes ? held.size() : size + asciiPrefix(held.substr(size));
    if (!QByteArrayView(held.substr(0, size)).isValidUtf8()) {
      for (size = 0;;) {
        const std::size_t end = std::min(held.find_first_of("\r\n", size), held.size());
        if (!QByteArrayView(held.substr(size, end - size)).isValidUtf8()) {
          break;
        }
        size = end + 1;
      }
      guessedAt_ = given_ + size + asciiPrefix(held.substr(size));
      other_.emplace("windows-1252");
    }
    ready_ += held.substr(0, size);
    held_.erase(0, size);
  }

  void convert() {
    odd_ = !guessedAt_ && odd_ != (held_.size() % 2 == 1);
    QString text = std::exchange(halfCharacter_, {}) + other_->decode(std::exchange(held_, {}));
    if (!ended_ && !text.isEmpty() && text.back().isHighSurrogate()) {
      halfCharacter_ = text.right(1);
      text.chop(1);
    }
    broken_ = !text.isValidUtf16() || (ended_ && odd_);
    if (broken_) {
      // What stands before the break is given first, so that the reader can say where it is.
      const QList<uint> codes = text.toUcs4();
      text = QString::fromUcs4(
          std::u32string(codes.begin(), std::ranges::find(codes, 0xFFFDU)).c_str());
    }
    ready_ += text.toStdString();
  }

  InputSource bytes_;
  Buffer chunk_{};
  /// Bytes that are not decoded yet.
  std::string held_;
  QString halfCharacter_;
  /// Nothing while the text is UTF-8.
  std::optional<QStringDecoder> other_;
  std::string ready_;
  std::size_t taken_ = 0;
  /// The size of the text before ready_.
  std::size_t given_ = 0;
  std::optional<std::size_t> guessedAt_;
  bool started_ = false;
  bool ended_ = false;
  bool odd_ = false;
  bool broken_ = false;
};

} // namespace

InputSource decoded(InputSource bytes) {
  const auto size = bytes.size;
  const auto decoder = std::make_shared<Decoder>(std::move(bytes));
  return {[decoder](std::span<char> buffer) { return decoder->read(buffer); }, size,
          [decoder] { return decoder->guessedAt(); }};
}

Result<DecodedText> readText(const InputSource& bytes, const IsCancelled& isCancelled) {
  if (bytes.size > maxInputBytes) {
    return inputTooLarge();
  }
  std::size_t total = 0;
  std::optional<Failure> unreadable;
  const InputSource source = decoded({[&](std::span<char> buffer) {
    const auto count = isCancelled && isCancelled() ? readingCancelled() : bytes.read(buffer);
    total += count.value_or(0);
    if (!count || total > maxInputBytes) {
      unreadable = count ? inputTooLarge() : Failure(count.error());
    }
    return unreadable ? *unreadable : count;
  }});
  DecodedText result;
  result.text.reserve(bytes.size.value_or(0));
  Buffer buffer{};
  for (auto count = source.read(buffer); count != std::size_t{0}; count = source.read(buffer)) {
    if (!count) {
      return unreadable.value_or(
          refuse(result.text, {result.text.size(), 0}, count.error().message));
    }
    result.text.append(buffer.data(), *count);
  }
  if (const auto offset = source.guessedAt()) {
    result.warnings.push_back(guessedEncoding(result.text, *offset));
  }
  return checkForZeroByte(result.text).map([&] { return std::move(result); });
}

} // namespace katascope

#include "app/files/Decoding.h"

#include <QStringDecoder>
#include <QStringEncoder>

#include <memory>

namespace katascope {
namespace {

using Buffer = std::array<char, 1 << 16>;

class Decoder {
public:
  explicit Decoder(InputSource bytes) : bytes_(std::move(bytes)) {}

  Result<std::size_t> read(std::span<char> buffer) {
    while (ready_.isEmpty() && !ended_) {
      const auto count = bytes_.read(chunk_);
      if (!count) {
        return count;
      }
      ended_ = *count == 0;
      add(QByteArrayView(chunk_).first(static_cast<qsizetype>(*count)));
    }
    const qsizetype count = std::min<qsizetype>(ready_.size(), std::ssize(buffer));
    std::copy_n(ready_.constData(), count, buffer.data());
    ready_.remove(0, count);
    return static_cast<std::size_t>(count);
  }

private:
  static constexpr auto zeroIfInvalid = QStringConverter::Flag::ConvertInvalidToNull;

  void add(QByteArrayView chunk) {
    if (!decoder_.isValid()) {
      constexpr qsizetype longestMark = 4;
      if (head_.append(chunk).size() < longestMark && !ended_ && !head_.contains('\n')) {
        return;
      }
      encoding_ = QStringConverter::encodingForData(head_).value_or(QStringConverter::Utf8);
      decoder_ = QStringDecoder(encoding_, zeroIfInvalid);
      chunk = head_;
    }
    ready_ = encoder_.encode(QString(decoder_.decode(chunk)));
    if (ended_ && !isBetweenCharacters()) {
      ready_ += '\0';
    }
  }

  /// Qt keeps a part of a character back, and tells of it only when more follows.
  bool isBetweenCharacters() {
    const QByteArray more = QStringEncoder(encoding_).encode(u" ");
    return QByteArray(encoder_.encode(QString(decoder_.decode(more)))) == " ";
  }

  InputSource bytes_;
  Buffer chunk_{};
  QByteArray head_;
  QStringConverter::Encoding encoding_ = QStringConverter::Utf8;
  QStringDecoder decoder_;
  QStringEncoder encoder_{QStringConverter::Utf8, zeroIfInvalid};
  QByteArray ready_;
  bool ended_ = false;
};

} // namespace

InputSource decoded(InputSource bytes) {
  const auto size = bytes.size;
  const auto decoder = std::make_shared<Decoder>(std::move(bytes));
  return {[decoder](std::span<char> buffer) { return decoder->read(buffer); }, size};
}

Result<std::string> readText(const InputSource& bytes, const IsCancelled& isCancelled) {
  if (bytes.size > maxInputBytes) {
    return inputTooLarge();
  }
  std::size_t total = 0;
  const InputSource source = decoded({[&](std::span<char> buffer) {
    const auto count = isCancelled && isCancelled() ? readingCancelled() : bytes.read(buffer);
    total += count.value_or(0);
    return total > maxInputBytes ? inputTooLarge() : count;
  }});
  std::string text;
  text.reserve(bytes.size.value_or(0));
  Buffer buffer{};
  for (auto count = source.read(buffer); count != std::size_t{0}; count = source.read(buffer)) {
    if (!count) {
      return Failure(count.error());
    }
    text.append(buffer.data(), *count);
  }
  return checkForZeroByte(text).map([&] { return std::move(text); });
}

} // namespace katascope

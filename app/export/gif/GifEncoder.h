#pragma once

#include "core/kata/Diagnostic.h"

#include <QImage>

#include <chrono>
#include <memory>

class QIODevice;
struct st_gif;

namespace katascope {

/// Writes any stream of images as a looping GIF, in one pass and in constant memory.
///
/// A frame stores only the pixels that have changed, with a palette chosen for just those. An
/// image that changes nothing lengthens the frame before it. A refusal gives only the cause.
class GifEncoder {
public:
  using Delay = std::chrono::duration<int, std::centi>;

  /// The device is open, and outlives the encoder.
  GifEncoder(QIODevice& device, QSize size);

  /// The image has the encoder's size. Viewers play a delay under 2 slowly.
  Result<void> add(const QImage& image, Delay delay);
  /// Call it once, after at least one add().
  Result<void> finish();

private:
  Result<void> flush();
  Failure failure() const;

  QIODevice& device_;
  std::unique_ptr<st_gif, int (*)(st_gif*)> gif_;
  QImage previous_;
  // The frame that waits until its delay is known.
  std::vector<std::uint8_t> indexes_;
  std::vector<std::uint8_t> palette_;
  Delay delay_{};
};

} // namespace katascope

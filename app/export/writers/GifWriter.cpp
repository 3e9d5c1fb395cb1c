#include "app/export/Rendering.h"
#include "app/export/gif/GifEncoder.h"
#include "app/export/writers/Writers.h"
#include "app/files/Files.h"

namespace katascope {
namespace {

class GifWriter final : public Writer {
public:
  using Writer::Writer;

  Result<void> start() override {
    return context().staging.open(destination()).map([this](std::unique_ptr<QSaveFile> file) {
      file_ = std::move(file);
      encoder_.emplace(*file_, context().size);
    });
  }

  Result<void> add(const Shot& shot) override {
    const GifEncoder::Delay delay(shot.frames * 100 / context().settings.format->framesPerSecond);
    return named(encoder_.value().add(exportedImage(shot.frame, context().size), delay));
  }

  Result<void> finish() override {
    return named(encoder_.value().finish()).and_then([this] { return Staging::close(*file_); });
  }

private:
  Result<void> named(const Result<void>& result) const {
    return result ? result
                  : cannotWrite(destination(), QString::fromStdString(result.error().message));
  }

  std::unique_ptr<QSaveFile> file_;
  std::optional<GifEncoder> encoder_;
};

} // namespace

std::unique_ptr<Writer> makeGifWriter(const WriterContext& context) {
  return std::make_unique<GifWriter>(context);
}

} // namespace katascope

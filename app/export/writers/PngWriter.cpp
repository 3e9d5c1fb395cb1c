#include "app/export/Rendering.h"
#include "app/export/writers/Writers.h"

namespace katascope {
namespace {

class PngWriter final : public Writer {
public:
  using Writer::Writer;

  Result<void> add(const Shot& shot) override {
    return exportedPng(shot.frame, context().size).and_then([&](const QByteArray& png) {
      return context().staging.write(context().name.pathOf(shot.number, shot.page), png);
    });
  }
};

} // namespace

std::unique_ptr<Writer> makePngWriter(const WriterContext& context) {
  return std::make_unique<PngWriter>(context);
}

} // namespace katascope

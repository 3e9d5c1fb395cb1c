#include "app/export/Rendering.h"
#include "app/export/writers/Writers.h"

#include <QBuffer>

namespace katascope {
namespace {

class PngWriter final : public Writer {
public:
  using Writer::Writer;

  Result<void> add(const Shot& shot) override {
    const QString path = context().name.pathOf(shot.number);
    // Straight to a full disk, libpng would print a complaint of its own.
    QBuffer png;
    if (!exportedImage(shot.frame, context().size).save(&png, "png")) {
      return Staging::cannotWrite(path, Staging::tr("There is not enough memory"));
    }
    return context().staging.write(path, png.data());
  }
};

} // namespace

std::unique_ptr<Writer> makePngWriter(const WriterContext& context) {
  return std::make_unique<PngWriter>(context);
}

} // namespace katascope

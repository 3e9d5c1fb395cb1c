#include "app/export/Rendering.h"
#include "app/export/writers/Paper.h"
#include "app/export/writers/Writers.h"

#include <QPdfWriter>

namespace katascope {
namespace {

class PdfWriter final : public Writer {
public:
  using Writer::Writer;

  Result<void> start() override {
    return context().staging.open(destination()).map([this](std::unique_ptr<QSaveFile> file) {
      file_ = std::move(file);
      pdf_ = std::make_unique<QPdfWriter>(file_.get());
      pdf_->setTitle(context().title);
      pdf_->setCreator(QStringLiteral("Katascope"));
      pdf_->setPageMargins({});
      if (context().settings.isOnPaper()) {
        paper_.emplace(*pdf_, context());
      } else {
        // A pixel of the slide is a point of the page.
        pdf_->setResolution(72);
        pdf_->setPageSize(QPageSize(context().size, QPageSize::Point, {}, QPageSize::ExactMatch));
      }
    });
  }

  Result<void> add(const Shot& shot) override {
    if (!painter_.isActive()) {
      painter_.begin(pdf_.get());
    } else if (!paper_) {
      pdf_->newPage();
    }
    if (!paper_) {
      paintExported(shot.frame, painter_, context().size);
    } else if (auto painted = paper_->paint(painter_, shot); !painted) {
      return painted;
    }
    return Staging::checkWrites(*file_);
  }

  Result<void> finish() override {
    painter_.end();
    return Staging::close(*file_);
  }

private:
  std::unique_ptr<QSaveFile> file_;
  std::unique_ptr<QPdfWriter> pdf_;
  std::optional<Paper> paper_;
  QPainter painter_;
};

} // namespace

std::unique_ptr<Writer> makePdfWriter(const WriterContext& context) {
  return std::make_unique<PdfWriter>(context);
}

} // namespace katascope

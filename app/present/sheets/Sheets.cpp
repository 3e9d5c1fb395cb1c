#include "app/present/sheets/Sheets.h"

#include "app/present/ShowWindow.h"
#include "app/present/sheets/KeysSheet.h"
#include "app/present/sheets/Overview.h"
#include "widgets/stage/StageView.h"

namespace katascope {

Sheets::Sheets(const Talk& talk) : talk_(talk) {}

Sheets::~Sheets() = default;

Overview* Sheets::overview() const {
  return open_ == overview_.get() ? overview_.get() : nullptr;
}

void Sheets::toggle(ShowCommand command, ShowWindow& presenterWindow, int slide) {
  QWidget* wanted = sheetOf(command);
  const bool wasOpen = open_ == wanted;
  close();
  if (!wasOpen) {
    open_ = wanted;
    moveTo(presenterWindow);
  }
  if (overview()) {
    overview()->markSlide(slide);
  }
}

void Sheets::moveTo(ShowWindow& presenterWindow) {
  if (open_) {
    presenterWindow.cover(open_);
  }
}

void Sheets::close() {
  if (open_) {
    open_->window()->setFocus();
    std::exchange(open_, nullptr)->hide();
    emit closed();
  }
}

QWidget* Sheets::sheetOf(ShowCommand command) {
  if (command == ShowCommand::Keys) {
    if (!keys_) {
      keys_ = std::make_unique<StageView>();
      keys_->setAccessibleName(tr("Keys"));
      keys_->setFramed(false);
      keys_->setSlide(std::make_shared<KeysSheet>());
    }
    return keys_.get();
  }
  if (!overview_) {
    overview_ = std::make_unique<Overview>(talk_);
    connect(overview_.get(), &Overview::picked, this, [this](int index) {
      close();
      emit slidePicked(index);
    });
  }
  return overview_.get();
}

} // namespace katascope

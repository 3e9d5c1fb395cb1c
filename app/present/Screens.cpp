#include "app/present/Screens.h"

#include "app/present/ShowWindow.h"

#include <QGuiApplication>
#include <QScreen>
#include <QStyle>
#include <QTimer>

namespace katascope {
namespace {

// A window manager keeps a full-screen window where it is, so each is hidden before it is moved.
void fill(QWidget& window, QScreen& screen) {
  if (window.isVisible() && window.isFullScreen() && window.geometry() == screen.geometry()) {
    return;
  }
  window.hide();
  window.setWindowState(Qt::WindowNoState);
  window.setScreen(&screen);
  window.setGeometry(screen.geometry());
  window.showFullScreen();
}

void placeWindow(QWidget& window, QScreen& screen, QSize wanted, Qt::Alignment corner) {
  const QRect room = screen.availableGeometry().adjusted(16, 40, -16, -16);
  const QSize most = corner == Qt::AlignCenter ? room.size() : room.size() * 0.62;
  const QSize size = wanted.scaled(wanted.boundedTo(most), Qt::KeepAspectRatio);
  window.hide();
  window.setWindowState(Qt::WindowNoState);
  window.setScreen(&screen);
  window.setGeometry(
      QStyle::alignedRect(Qt::LeftToRight, corner, size.expandedTo(window.minimumSize()), room));
  window.showNormal();
}

} // namespace

Screens::Screens(ShowWindow& audience, ShowWindow& console, ShowLayout layout, bool swapped)
    : audience_(audience), console_(console), layout_(layout), swapped_(swapped),
      screens_(QGuiApplication::screens()) {
  // Qt moves windows itself just after these signals, so the show is arranged after that.
  const auto follow = [this](QScreen* gone) {
    screens_ = QGuiApplication::screens();
    screens_.removeAll(gone);
    // Ordinary windows stay where their user put them, and the desktop brings stray ones back.
    if (layout_ != ShowLayout::Windows) {
      QTimer::singleShot(0, this, &Screens::arrange);
    }
  };
  connect(qGuiApp, &QGuiApplication::screenRemoved, this, follow);
  connect(qGuiApp, &QGuiApplication::screenAdded, this, [follow] { follow(nullptr); });
}

bool Screens::hasConsole() const {
  if (layout_ != ShowLayout::FullScreen) {
    return layout_ != ShowLayout::Stand;
  }
  // Mirrored screens are listed as two, at the same place.
  return screens_.size() > 1 &&
         screens_[0]->geometry().topLeft() != screens_[1]->geometry().topLeft();
}

ShowWindow& Screens::desk() const {
  return hasConsole() ? console_ : audience_;
}

void Screens::arrange() {
  if (layout_ == ShowLayout::Unseen || screens_.isEmpty()) {
    return;
  }
  QScreen* near = screens_.front();
  QScreen* far = screens_.value(1, near);
  if (swapped_) {
    std::swap(near, far);
  }
  if (layout_ == ShowLayout::Windows) {
    const bool shared = near == far;
    placeWindow(audience_, *far, {1280, 720},
                shared ? Qt::AlignLeft | Qt::AlignTop : Qt::AlignCenter);
    placeWindow(console_, *near, {1100, 720},
                shared ? Qt::AlignRight | Qt::AlignBottom : Qt::AlignCenter);
  } else {
    fill(audience_, *far);
    hasConsole() ? fill(console_, *near) : console_.hide();
  }
  desk().raise();
  desk().activateWindow();
  emit arranged();
}

void Screens::swap() {
  if (screens_.size() > 1) {
    swapped_ = !swapped_;
    arrange();
  }
}

void Screens::toggleWindows() {
  layout_ = layout_ == ShowLayout::Windows ? ShowLayout::FullScreen : ShowLayout::Windows;
  arrange();
}

} // namespace katascope

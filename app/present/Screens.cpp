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

/// Leaves space for a window's frame.
QRect roomOn(const QScreen& screen) {
  return screen.availableGeometry().adjusted(16, 40, -16, -16);
}

void placeWindow(QWidget& window, QScreen& screen, const QRect& room, QSize wanted) {
  const QSize size = wanted.scaled(wanted.boundedTo(room.size()), Qt::KeepAspectRatio);
  window.hide();
  window.setWindowState(Qt::WindowNoState);
  window.setScreen(&screen);
  window.setGeometry(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter,
                                         size.expandedTo(window.minimumSize()), room));
  window.showNormal();
}

// Mirrored screens are listed as two, that overlap.
QList<QScreen*> distinctScreens(const QScreen* gone = nullptr) {
  QList<QScreen*> screens;
  for (QScreen* screen : QGuiApplication::screens()) {
    if (screen != gone && std::ranges::none_of(screens, [&](const QScreen* earlier) {
          return earlier->geometry().intersects(screen->geometry());
        })) {
      screens << screen;
    }
  }
  return screens;
}

} // namespace

Screens::Screens(ShowWindow& audience, ShowWindow& console, ShowLayout layout, int arrangement)
    : audience_(audience), console_(console), layout_(layout),
      filling_(layout == ShowLayout::Stand ? layout : ShowLayout::FullScreen),
      arrangement_(arrangement), screens_(distinctScreens()) {
  // Qt moves windows itself just after these signals, so the show is arranged after that.
  const auto follow = [this](QScreen* gone) {
    screens_ = distinctScreens(gone);
    // Ordinary windows stay where their user put them, and the desktop brings stray ones back.
    if (layout_ != ShowLayout::Windows) {
      QTimer::singleShot(0, this, &Screens::arrange);
    }
  };
  connect(qGuiApp, &QGuiApplication::screenRemoved, this, follow);
  // A screen that moves may have begun or ceased to mirror another.
  const auto watch = [this, follow](const QScreen* screen) {
    connect(screen, &QScreen::geometryChanged, this, [follow] { follow(nullptr); });
  };
  std::ranges::for_each(QGuiApplication::screens(), watch);
  connect(qGuiApp, &QGuiApplication::screenAdded, this, [follow, watch](const QScreen* screen) {
    watch(screen);
    follow(nullptr);
  });
}

bool Screens::hasConsole() const {
  if (layout_ != ShowLayout::FullScreen) {
    return layout_ != ShowLayout::Stand;
  }
  return screens_.size() > 1;
}

ShowWindow& Screens::presenterWindow() const {
  return hasConsole() ? console_ : audience_;
}

void Screens::arrange() {
  if (layout_ == ShowLayout::Unseen || screens_.isEmpty()) {
    return;
  }
  // The audience's screen changes first, and the console's once that has been round.
  const qsizetype count = screens_.size();
  const qsizetype others = std::max<qsizetype>(1, count - 1);
  const qsizetype desktop = arrangement_ / others % count;
  QScreen* near = screens_[desktop];
  QScreen* far = screens_[(desktop + 1 + arrangement_ % others) % count];
  if (layout_ == ShowLayout::Windows) {
    QRect forAudience = roomOn(*far);
    QRect forConsole = roomOn(*near);
    if (near == far) {
      forConsole.setLeft(forConsole.right() + 1 -
                         std::max(console_.minimumWidth(), forConsole.width() * 2 / 5));
      forAudience.setRight(std::max(forAudience.left() + 240, forConsole.left() - 16));
    }
    placeWindow(audience_, *far, forAudience, {1280, 720});
    placeWindow(console_, *near, forConsole, QSize(1100, 720).boundedTo(forConsole.size()));
  } else {
    fill(audience_, *far);
    hasConsole() ? fill(console_, *near) : console_.hide();
  }
  presenterWindow().raise();
  presenterWindow().activateWindow();
  emit arranged();
}

void Screens::swap() {
  if (screens_.size() > 1) {
    ++arrangement_;
    arrange();
  }
}

void Screens::toggleWindows() {
  layout_ = layout_ == ShowLayout::Windows ? filling_ : ShowLayout::Windows;
  arrange();
}

} // namespace katascope

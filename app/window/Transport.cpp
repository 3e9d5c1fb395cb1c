#include "app/window/Transport.h"

#include "app/models/Playback.h"
#include "widgets/controls/TransportBar.h"

namespace katascope {

void connectTransport(TransportBar& bar, Playback& playback) {
  QObject::connect(&bar, &TransportBar::firstRequested, &playback, &Playback::first);
  QObject::connect(&bar, &TransportBar::backRequested, &playback, &Playback::back);
  QObject::connect(&bar, &TransportBar::toggleRequested, &playback, &Playback::toggle);
  QObject::connect(&bar, &TransportBar::forwardRequested, &playback, &Playback::forward);
  QObject::connect(&bar, &TransportBar::lastRequested, &playback, &Playback::last);
  QObject::connect(&bar, &TransportBar::stepRequested, &playback, &Playback::seek);
  QObject::connect(&bar, &TransportBar::speedRequested, &playback, &Playback::setSpeed);

  const auto showSpeeds = [&] { bar.setSpeeds(playback.speeds(), playback.speed()); };
  QObject::connect(&playback, &Playback::loaded, &bar, &TransportBar::setRange);
  QObject::connect(&playback, &Playback::moved, &bar, &TransportBar::setMoment);
  QObject::connect(&playback, &Playback::playingChanged, &bar, &TransportBar::setPlaying);
  QObject::connect(&playback, &Playback::speedChanged, &bar, showSpeeds);
  bar.setRange(playback.range());
  bar.setMoment(playback.moment());
  showSpeeds();
}

} // namespace katascope

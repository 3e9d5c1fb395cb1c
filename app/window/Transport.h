#pragma once

namespace katascope {

class Playback;
class TransportBar;

/// Has the bar drive the playback, and show its place.
void connectTransport(TransportBar& bar, Playback& playback);

} // namespace katascope

#pragma once

#include "app/models/talk/Talk.h"
#include "core/kata/json/JsonFields.h"

// The key "traces" of a talk file, which holds traces by name.
namespace katascope {

using TalkTraces = std::vector<TraceSpec>;

/// A fault goes to the fields, and names the trace.
TalkTraces readTalkTraces(JsonFields& talk);

/// Each once, under a name that no other has: those of the slides, and then the spare ones.
TalkTraces tracesIn(const Talk& talk);

} // namespace katascope

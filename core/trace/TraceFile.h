#pragma once

#include "core/kata/json/Json.h"
#include "core/trace/Trace.h"

namespace katascope::trace {

constexpr std::size_t maxTraceBytes = std::size_t{64} << 20;

/// A refusal names the step and the cause.
Result<Trace> readTrace(const Json& object);
Result<Trace> parseTrace(std::string_view text);

Json traceJson(const Trace& trace);
/// With a line for each step.
std::string writeTrace(const Trace& trace);

/// Drops the steps that its file has no room for.
void cutToFit(Trace& trace);

Failure traceTooLarge();

} // namespace katascope::trace

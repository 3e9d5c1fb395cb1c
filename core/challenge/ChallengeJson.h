#pragma once

#include "core/challenge/Challenge.h"
#include "core/kata/json/JsonFields.h"

namespace katascope::challenge {

/// These two give their faults to the fields.
std::vector<Disagreement> readDisagreeing(JsonFields& fields);
Challenge readChallenge(JsonFields& fields);

Json jsonOf(const std::vector<Disagreement>& disagreeing);
Json jsonOf(const Challenge& challenge);

} // namespace katascope::challenge

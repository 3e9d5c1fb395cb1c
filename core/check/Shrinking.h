#pragma once

#include "core/check/Examiner.h"

namespace katascope::check {

/// Runs the command on lighter and lighter inputs for as long as it fails in the same way. It
/// settles for the lightest so far after about thirty runs, or a few hangs.
Finding shrink(Examiner& examiner, Finding failure);

} // namespace katascope::check

#pragma once

namespace katascope {

/// Has the standard streams carry bytes as they are, and sets what else this system needs. Call it
/// first in main().
void prepareProcess();

} // namespace katascope

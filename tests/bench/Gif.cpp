#include "tests/bench/Table.h"

void katascope::bench::benchGif() {}

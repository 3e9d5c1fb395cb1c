#include "snail.h"
#include "testing.h"

int main() {
  test("one cell", [] {
    const Grid grid{{7}};
    expectEqual(snail(grid), {7});
  });

  return testResult();
}

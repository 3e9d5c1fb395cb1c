#include "diamond.h"
#include "testing.h"

int main() {
  test("A stands alone", [] {
    const auto rows = diamond('A');
    expectEqual(rows, {"A"});
  });

  return testResult();
}

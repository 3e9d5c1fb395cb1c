#include "poker.h"
#include "testing.h"

int main() {
  test("higher card wins", [] {
    const Hand black{"2H", "3D", "5S", "9C", "KD"};
    const Hand white{"2C", "3H", "4S", "8C", "AH"};
    expectEqual(winner(black, white), "White");
  });

  return testResult();
}

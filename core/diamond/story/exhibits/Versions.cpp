// The exhibits of the diamond story, oldest first. Most
// fake their answers on purpose, and the program's own
// solver uses none of them.
#include "core/diamond/story/Judge.h"

#include <cstdlib>

namespace katascope::diamond::exhibit {

using namespace std::string_literals;
using std::abs;

// listing: begin
namespace stub {
Rows diamond(char /*letter*/) {
  return {};
}
} // namespace stub

namespace literalA {
Rows diamond(char /*letter*/) {
  return {"A"};
}
} // namespace literalA

namespace literalB {
Rows diamond(char letter) {
  if (letter == 'B') {
    return {
      " A ",
      "B B",
      " A ",
    };
  }
  return {"A"};
}
} // namespace literalB

namespace literalC {
Rows diamond(char letter) {
  if (letter == 'B') {
    return {
      " A ",
      "B B",
      " A ",
    };
  }
  if (letter == 'C') {
    return {
      "  A  ",
      " B B ",
      "C   C",
      " B B ",
      "  A  ",
    };
  }
  return {"A"};
}
} // namespace literalC

namespace pulledApart {
Rows diamond(char letter) {
  if (letter == 'B') {
    return {
      " "s + "A" + " ",
      "B"s + " " + "B",
      " "s + "A" + " ",
    };
  }
  if (letter == 'C') {
    return {
      "  "s + "A" + "  ",
      " "s + "B" + " " + "B" + " ",
      "C"s + "   " + "C",
      " "s + "B" + " " + "B" + " ",
      "  "s + "A" + "  ",
    };
  }
  return {"A"};
}
} // namespace pulledApart

namespace tips {
Row spaces(int count) {
  return Row(count, ' ');
}

Row tip(int size) {
  return spaces(size - 1) + "A" + spaces(size - 1);
}

Rows diamond(char letter) {
  int size = letter - 'A' + 1;
  if (letter == 'B') {
    return {
      tip(size),
      "B"s + " " + "B",
      tip(size),
    };
  }
  if (letter == 'C') {
    return {
      tip(size),
      " "s + "B" + " " + "B" + " ",
      "C"s + "   " + "C",
      " "s + "B" + " " + "B" + " ",
      tip(size),
    };
  }
  return {"A"};
}
} // namespace tips

namespace spacedRows {
Row spaces(int count) {
  return Row(count, ' ');
}

Row tip(int size) {
  return spaces(size - 1) + "A" + spaces(size - 1);
}

Rows diamond(char letter) {
  int size = letter - 'A' + 1;
  if (letter == 'B') {
    return {
      tip(size),
      spaces(0) + "B" + spaces(1) + "B" + spaces(0),
      tip(size),
    };
  }
  if (letter == 'C') {
    return {
      tip(size),
      spaces(1) + "B" + spaces(1) + "B" + spaces(1),
      spaces(0) + "C" + spaces(3) + "C" + spaces(0),
      spaces(1) + "B" + spaces(1) + "B" + spaces(1),
      tip(size),
    };
  }
  return {"A"};
}
} // namespace spacedRows

namespace spacedD {
Row spaces(int count) {
  return Row(count, ' ');
}

Row tip(int size) {
  return spaces(size - 1) + "A" + spaces(size - 1);
}

Rows diamond(char letter) {
  int size = letter - 'A' + 1;
  if (letter == 'B') {
    return {
      tip(size),
      spaces(0) + "B" + spaces(1) + "B" + spaces(0),
      tip(size),
    };
  }
  if (letter == 'C') {
    return {
      tip(size),
      spaces(1) + "B" + spaces(1) + "B" + spaces(1),
      spaces(0) + "C" + spaces(3) + "C" + spaces(0),
      spaces(1) + "B" + spaces(1) + "B" + spaces(1),
      tip(size),
    };
  }
  if (letter == 'D') {
    return {
      tip(size),
      spaces(2) + "B" + spaces(1) + "B" + spaces(2),
      spaces(1) + "C" + spaces(3) + "C" + spaces(1),
      spaces(0) + "D" + spaces(5) + "D" + spaces(0),
      spaces(1) + "C" + spaces(3) + "C" + spaces(1),
      spaces(2) + "B" + spaces(1) + "B" + spaces(2),
      tip(size),
    };
  }
  return {"A"};
}
} // namespace spacedD

namespace gapsFromWidth {
Row spaces(int count) {
  return Row(count, ' ');
}

Row tip(int size) {
  return spaces(size - 1) + "A" + spaces(size - 1);
}

Rows diamond(char letter) {
  int size = letter - 'A' + 1;
  int width = 2 * size - 1;
  if (letter == 'B') {
    return {
      tip(size),
      spaces(0) + "B" + spaces(width - 2) + "B" + spaces(0),
      tip(size),
    };
  }
  if (letter == 'C') {
    return {
      tip(size),
      spaces(1) + "B" + spaces(width - 4) + "B" + spaces(1),
      spaces(0) + "C" + spaces(width - 2) + "C" + spaces(0),
      spaces(1) + "B" + spaces(width - 4) + "B" + spaces(1),
      tip(size),
    };
  }
  if (letter == 'D') {
    return {
      tip(size),
      spaces(2) + "B" + spaces(width - 6) + "B" + spaces(2),
      spaces(1) + "C" + spaces(width - 4) + "C" + spaces(1),
      spaces(0) + "D" + spaces(width - 2) + "D" + spaces(0),
      spaces(1) + "C" + spaces(width - 4) + "C" + spaces(1),
      spaces(2) + "B" + spaces(width - 6) + "B" + spaces(2),
      tip(size),
    };
  }
  return {"A"};
}
} // namespace gapsFromWidth

namespace walls {
Row spaces(int count) {
  return Row(count, ' ');
}

Row tip(int size) {
  return spaces(size - 1) + "A" + spaces(size - 1);
}

Row wall(int width, int floor, char letter) {
  int outer = floor;
  int inner = width - 2 * (floor + 1);
  return spaces(outer) + letter + spaces(inner) + letter +
         spaces(outer);
}

Rows diamond(char letter) {
  int size = letter - 'A' + 1;
  int width = 2 * size - 1;
  if (letter == 'B') {
    return {
      tip(size),
      wall(width, 0, 'B'),
      tip(size),
    };
  }
  if (letter == 'C') {
    return {
      tip(size),
      wall(width, 1, 'B'),
      wall(width, 0, 'C'),
      wall(width, 1, 'B'),
      tip(size),
    };
  }
  if (letter == 'D') {
    return {
      tip(size),
      wall(width, 2, 'B'),
      wall(width, 1, 'C'),
      wall(width, 0, 'D'),
      wall(width, 1, 'C'),
      wall(width, 2, 'B'),
      tip(size),
    };
  }
  return {"A"};
}
} // namespace walls

namespace signedFloors {
Row spaces(int count) {
  return Row(count, ' ');
}

Row tip(int size) {
  return spaces(size - 1) + "A" + spaces(size - 1);
}

Row wall(int width, int floor, char letter) {
  int outer = abs(floor);
  int inner = width - 2 * (abs(floor) + 1);
  return spaces(outer) + letter + spaces(inner) + letter +
         spaces(outer);
}

Rows diamond(char letter) {
  int size = letter - 'A' + 1;
  int width = 2 * size - 1;
  if (letter == 'B') {
    return {
      tip(size),
      wall(width, 0, 'B'),
      tip(size),
    };
  }
  if (letter == 'C') {
    return {
      tip(size),
      wall(width, 1, 'B'),
      wall(width, 0, 'C'),
      wall(width, -1, 'B'),
      tip(size),
    };
  }
  if (letter == 'D') {
    return {
      tip(size),
      wall(width, 2, 'B'),
      wall(width, 1, 'C'),
      wall(width, 0, 'D'),
      wall(width, -1, 'C'),
      wall(width, -2, 'B'),
      tip(size),
    };
  }
  return {"A"};
}
} // namespace signedFloors

namespace derivedLetter {
Row spaces(int count) {
  return Row(count, ' ');
}

Row tip(int size) {
  return spaces(size - 1) + "A" + spaces(size - 1);
}

Row wall(int size, int floor) {
  int width = 2 * size - 1;
  int outer = abs(floor);
  int inner = width - 2 * (abs(floor) + 1);
  auto letter = char('A' + size - 1 - abs(floor));
  return spaces(outer) + letter + spaces(inner) + letter +
         spaces(outer);
}

Rows diamond(char letter) {
  int size = letter - 'A' + 1;
  if (letter == 'B') {
    return {
      tip(size),
      wall(size, 0),
      tip(size),
    };
  }
  if (letter == 'C') {
    return {
      tip(size),
      wall(size, 1),
      wall(size, 0),
      wall(size, -1),
      tip(size),
    };
  }
  if (letter == 'D') {
    return {
      tip(size),
      wall(size, 2),
      wall(size, 1),
      wall(size, 0),
      wall(size, -1),
      wall(size, -2),
      tip(size),
    };
  }
  return {"A"};
}
} // namespace derivedLetter

namespace oneLoop {
Row spaces(int count) {
  return Row(count, ' ');
}

Row tip(int size) {
  return spaces(size - 1) + "A" + spaces(size - 1);
}

Row wall(int size, int floor) {
  int width = 2 * size - 1;
  int outer = abs(floor);
  int inner = width - 2 * (abs(floor) + 1);
  auto letter = char('A' + size - 1 - abs(floor));
  return spaces(outer) + letter + spaces(inner) + letter +
         spaces(outer);
}

Rows diamond(char letter) {
  int size = letter - 'A' + 1;
  if (letter == 'A') {
    return {"A"};
  }
  Rows rows{tip(size)};
  for (int floor = size - 2; floor >= -(size - 2);
       --floor) {
    rows.push_back(wall(size, floor));
  }
  rows.push_back(tip(size));
  return rows;
}
} // namespace oneLoop

namespace namedEnds {
Row spaces(int count) {
  return Row(count, ' ');
}

Row tip(int size) {
  return spaces(size - 1) + "A" + spaces(size - 1);
}

Row wall(int size, int floor) {
  int width = 2 * size - 1;
  int outer = abs(floor);
  int inner = width - 2 * (abs(floor) + 1);
  auto letter = char('A' + size - 1 - abs(floor));
  return spaces(outer) + letter + spaces(inner) + letter +
         spaces(outer);
}

Rows diamond(char letter) {
  int size = letter - 'A' + 1;
  if (letter == 'A') {
    return {"A"};
  }
  Rows rows{tip(size)};
  int attic = size - 2;
  int cellar = -attic;
  for (int floor = attic; floor >= cellar; --floor) {
    rows.push_back(wall(size, floor));
  }
  rows.push_back(tip(size));
  return rows;
}
} // namespace namedEnds

namespace oneShape {
struct Shape {
  char letter;
  int height = letter - 'A' + 1;
  int width = 2 * height - 1;
};

Row spaces(int count) {
  return Row(count, ' ');
}

Row tip(Shape shape) {
  int outer = shape.height - 1;
  return spaces(outer) + "A" + spaces(outer);
}

Row wall(Shape shape, int floor) {
  int outer = abs(floor);
  int inner = shape.width - 2 * (abs(floor) + 1);
  auto letter = char(shape.letter - abs(floor));
  return spaces(outer) + letter + spaces(inner) + letter +
         spaces(outer);
}

Rows diamond(char letter) {
  Shape shape{letter};
  if (letter == 'A') {
    return {"A"};
  }
  Rows rows{tip(shape)};
  int attic = shape.height - 2;
  int cellar = -attic;
  for (int floor = attic; floor >= cellar; --floor) {
    rows.push_back(wall(shape, floor));
  }
  rows.push_back(tip(shape));
  return rows;
}
} // namespace oneShape
// listing: end

story::Versions<Code> Judge::versions() {
  return {{"stub", stub::diamond},
          {"literalA", literalA::diamond},
          {"literalB", literalB::diamond},
          {"literalC", literalC::diamond},
          {"pulledApart", pulledApart::diamond},
          {"tips", tips::diamond},
          {"spacedRows", spacedRows::diamond},
          {"spacedD", spacedD::diamond},
          {"gapsFromWidth", gapsFromWidth::diamond},
          {"walls", walls::diamond},
          {"signedFloors", signedFloors::diamond},
          {"derivedLetter", derivedLetter::diamond},
          {"oneLoop", oneLoop::diamond},
          {"namedEnds", namedEnds::diamond},
          {"oneShape", oneShape::diamond}};
}

} // namespace katascope::diamond::exhibit

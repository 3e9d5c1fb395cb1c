#pragma once

#include "core/snail/Cell.h"

namespace katascope::snail {

/// A straight run of the path. For the rotate method it is one top row.
struct Leg {
  /// From 0. It is also the number of turns made before this leg.
  int number = 0;
  Heading heading = Heading::Right;
  Cell first;
  int length = 0;
  /// How many cells come before it on the path.
  int start = 0;

  Cell last() const { return ahead(first, heading, length - 1); }
  Block block() const { return Block::spanning(first, last()); }
};

/// The clockwise path through a grid, by arithmetic: nothing is stored and nothing is replayed.
/// Places on the path count from 0.
class Spiral {
public:
  explicit Spiral(Size size) : size_(size) {}

  int legCount() const;
  Leg leg(int number) const;
  /// The leg that holds a place on the path.
  Leg legAt(int place) const;
  /// What is left once this many legs are gone.
  Block restAfter(int legs) const;

  Cell cellAt(int place) const;
  int placeOf(Cell cell) const;

private:
  int cellsBefore(int leg) const;

  Size size_;
};

} // namespace katascope::snail

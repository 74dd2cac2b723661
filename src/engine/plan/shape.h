#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <tuple>
#include <vector>

#include "engine/plan/guard_plan.h"
#include "engine/plan/spare_room.h"
#include "engine/state/cell.h"
#include "model/model.h"

namespace brahms {

struct FramePlan;
struct Program;

// Frames whose gates read one of the actor's own cells, and are marked when it changes.
struct CellReaders {
  static std::uint16_t bitFor(std::size_t cell) { return static_cast<std::uint16_t>(1U << cell / 2 % 16); }

  std::uint64_t mask = 0;
  std::uint32_t word = 0;
  std::uint32_t more = 0;  // in Shape::readers, for another word
  std::uint8_t news = 0;
};

struct InnerReaders : CellReaders {
  std::uint32_t cell = 0;
};

// The frames of one level. A frame's slot is also its bit in the level's words.
struct FrameSet {
  // The bits of the thoughtframes, or of the workframes.
  struct Stretch {
    std::uint32_t firstWord = 0;
    std::uint32_t lastWord = 0;
    std::uint64_t firstMask = 0;
    std::uint64_t lastMask = 0;

    [[nodiscard]] std::uint64_t maskOf(std::uint32_t word) const {
      return word == firstWord ? firstMask : word == lastWord ? lastMask : ~std::uint64_t{0};
    }
  };

  std::vector<const FramePlan*> slots;      // thoughtframes, then workframes, each in frame order
  std::vector<InnerReaders> readers;        // in a composite; sorted by cell
  std::vector<std::uint32_t> firstNamed;    // by slot: where its part of the next begins
  std::vector<std::uint32_t> cellsOfNamed;  // for each of each guard's named slots
  std::array<Stretch, 2> stretches;
  std::uint32_t thoughtCount = 0;
  std::uint32_t words = 0;
  Register parameters = 0;
  // Where the parts of a Level lie, in bytes from its start.
  std::uint32_t statesOffset = 0;
  std::uint32_t parametersOffset = 0;
  std::uint32_t workOffset = 0;
  std::uint32_t bytes = 0;
  std::vector<Register> guardedParameters;  // those that a guard reads
};

FrameSet makeCompositeSet(const Program& program, const Activity& composite);

// What an actor's own frames and activities can read of its beliefs.
struct BeliefsRead {
  std::uint64_t members = 0;  // several share each bit, which only keeps more than is needed
  bool othersPlaces = false;

  void include(MemberId member) { members |= std::uint64_t{1} << member % 64; }
  void include(const BeliefsRead& more) {
    members |= more.members;
    othersPlaces |= more.othersPlaces;
  }
  [[nodiscard]] bool mayInclude(MemberId member) const { return (members >> member % 64 & 1U) != 0; }
};

struct NamedCell {
  NamedSlot slot;
  std::uint32_t cell;
};

// What all concepts of one kind and definition have in common.
struct Shape {
  ConceptKind kind = ConceptKind::Agent;
  bool deletable = false;
  bool sighted = false;          // see Program::sightedTypes
  bool usesParticulars = false;  // often enough to have them in its spare room
  bool finishesLightly = false;  // the end of an activity seldom needs more than its cells and the work in hand
  BeliefsRead reads;
  ConceptId firstParent = kCurrent;  // an id that no type names, if there is none
  std::uint32_t levelOffset = 0;
  std::uint32_t bytes = 0;  // of an instance with its cells and its outermost level
  std::uint32_t spareBytes = 0;
  std::uint64_t allGrains = 0;

  std::vector<MemberId> memberAt;     // by cell number
  std::vector<Cell> blankCells;       // a belief and a fact for each cell number, and then the named ones
  std::vector<NamedCell> namedCells;  // sorted; see `useNamedSlots`
  std::vector<CellReaders> readers;   // outside composites; first one for each of `blankCells`
  // Where many gates each ask for one value of a cell, as in a state machine, only those for the old and the new value
  // are concerned. Their slots, by cell and value.
  std::multimap<std::tuple<std::size_t, ValueKind, std::uint64_t>, std::uint32_t> readersByValue;
  FrameSet frames;

  std::vector<ConceptId> ancestors;
  std::vector<ConceptId> sortedAncestors;
  std::vector<std::uint32_t> rangedTypes;  // the numbers of those in Program::rangedTypes that include it
  std::vector<const Definition*> line;
  std::vector<const Activity*> overriders;  // the winning activity for each overridden signature, by signature
  std::vector<const InitialStatement*> inheritedStatements;
  ConceptId inheritedLocation = kNoConcept;

  [[nodiscard]] bool hasCell(std::size_t number, MemberId member) const {
    return number < memberAt.size() && memberAt[number] == member;
  }
  [[nodiscard]] bool isActor() const { return contains(kActorKinds, kind); }
  [[nodiscard]] bool isA(ConceptId ancestor) const { return std::ranges::binary_search(sortedAncestors, ancestor); }
  [[nodiscard]] bool isInstanceOf(Type type) const {
    return contains(type.kinds, kind) && (type.named == kNoConcept || isA(type.named));
  }
};

// Who will have a shape.
struct ShapeUsers {
  bool created = false;
  BeliefsRead reads;            // by their own definition
  ConceptId self = kNoConcept;  // if it is for one concept alone
};

Shape makeShape(const Program& program, const Definition& definition, ConceptKind kind, const ShapeUsers& users);

}  // namespace brahms

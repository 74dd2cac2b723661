#pragma once

#include <array>
#include <cstdint>
#include <memory_resource>
#include <span>
#include <string_view>
#include <vector>

#include "engine/plan/shape.h"
#include "engine/state/node.h"
#include "engine/state/short_list.h"

namespace brahms {

struct Detector;
struct Instance;
struct Level;

// Those in an area. Only agents whose beliefs about others' places can be read need to be told who comes and goes, and
// only of those whose places can be asked for: the sighted, who have the second three lists.
enum Crowd : std::uint8_t { kNoticingAgents, kOtherAgents, kObjects, kSighted };
using Occupants = std::array<std::pmr::vector<Instance*>, 2 * kSighted>;

// See mentions.h. An index may have passed to another instance, which does no harm.
struct Mention {
  std::uint32_t holder;
  std::uint32_t subject;
  MemberId member;

  friend auto operator<=>(const Mention&, const Mention&) = default;
};

// A true `contains` fact, as its item knows it.
struct Holding {
  Instance* holder;
  std::uint32_t place;  // in the holder's load
};

// The way back is the likeliest next one.
struct Trip {
  ConceptId from = kNoConcept;
  ConceptId to = kNoConcept;
  Time duration = 0;
};

// What only some instances need. What is used together lies together.
struct Particulars {
  std::uint64_t randomState = 0;
  Detector* keptDetectors = nullptr;
  Occupants* occupants = nullptr;
  std::span<char> name;  // of a created one
  Value lastArea;
  Trip lastTrip;
  std::uint64_t unnamedCreations = 0;
  std::uint32_t placeInCrowd = 0;
  std::uint32_t arrivals = 0;
  bool inCrowd = false;
  bool seeded = false;

  std::uint32_t sortedMentions = 0;
  ShortList<Mention, 4> mentions;
  ShortList<Instance*, 1> load;
  ShortList<Holding, 1> holders;
};

// Reasons for an actor's next turn to look at something.
enum News : std::uint8_t {
  kAwake = 1,  // has a turn coming, or is taking it
  kToNotice = 2,
  kToThink = 4,
  kToReact = 8,
  kToChoose = 16,
  kMoments = 32,  // its innermost frame may have when(N) detectables
};

inline std::uint8_t newsAtStartOf(const FrameSet& frames) {
  return frames.thoughtCount > 0 ? kToThink | kToChoose : kToChoose;
}

// Any concept in a run. Its spare room lies before it in memory, and its cells and its outermost level after it.
struct Instance {
  // These two lie as in a Value.
  std::uint64_t id = 0;
  ValueKind kind = ValueKind::Concept;
  std::uint8_t news = 0;
  bool deleted = false;
  bool marked = false;     // during a walk
  std::uint32_t rank = 0;  // its place in the order of turns
  const Shape* shape = nullptr;
  std::uint64_t freeGrains = 0;  // of its spare room, the nearest first
  Level* root = nullptr;         // none without frames, or once deleted
  Level* top = nullptr;
  std::uint32_t* agendaEntry = nullptr;  // good while `dueAt` is later than now
  Time dueAt = 0;
  Particulars* particulars = nullptr;
  KeyTable<Node> beliefs;
  KeyTable<Node> facts;  // those about it, and the indexes that have it as their value

  [[nodiscard]] Value value() const { return Value::ofConcept(id); }
  [[nodiscard]] std::string_view createdName() const { return {particulars->name.data(), particulars->name.size()}; }
  [[nodiscard]] Cell* cells() { return reinterpret_cast<Cell*>(this + 1); }
  [[nodiscard]] std::span<Cell> allCells() { return {cells(), shape->blankCells.size()}; }
};

// With the shape here, a test of type need not wait for the instance.
struct Entry {
  Instance* instance = nullptr;  // null once it has been reclaimed
  const Shape* shape = nullptr;
};

}  // namespace brahms

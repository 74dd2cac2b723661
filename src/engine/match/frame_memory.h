#pragma once

#include <memory>
#include <span>
#include <vector>

#include "engine/match/guard.h"
#include "engine/match/join.h"

namespace brahms {

// The `since` of an instance that has waited ever since its frame's gate last opened.
inline constexpr Time kSinceOpening = -1;

struct WaitingOrder {
  bool operator()(const MatchGroup& a, const MatchGroup& b) const {
    if (a.priority != b.priority) return a.priority > b.priority;
    return a.since != b.since ? a.since < b.since : comesFirstInMatchOrder(*a.join, a.registers(), b.registers());
  }
};

// Values with which a `repeat: false` frame has started.
struct SpentValues {
  Key key;
  ShortList<std::uint64_t, 1> mortalConcepts;  // those among them that may be reclaimed
  ShortList<TextId, 2> mortalTexts;

  void destroy(Arena& arena) {
    mortalConcepts.release(arena);
    mortalTexts.release(arena);
    arena.destroy(this);
  }
};

// What a level keeps for a frame that is not plain. Its registers and its side joins follow it in memory.
struct FrameMemory {
  explicit FrameMemory(const GuardPlan& guard)
      : registerCount(guard.registers), sideCount(static_cast<std::uint32_t>(guard.sides.size())) {
    std::ranges::uninitialized_default_construct(registers());
    std::ranges::uninitialized_value_construct(sides());
  }

  static std::size_t bytesFor(const GuardPlan& guard) {
    return sizeof(FrameMemory) + guard.registers * sizeof(Value) + guard.sides.size() * sizeof(void*);
  }

  // As the gate and the sides last left them.
  [[nodiscard]] std::span<Value> registers() { return {reinterpret_cast<Value*>(this + 1), registerCount}; }
  [[nodiscard]] std::span<Join*> sides() {
    return {reinterpret_cast<Join**>(registers().data() + registerCount), sideCount};
  }

  Register registerCount;
  std::uint32_t sideCount;
  std::int64_t priority = 0;  // of the best available instance
  KeyTable<SpentValues> spent;

  Join* main = nullptr;
  boost::intrusive::multiset<MatchGroup, boost::intrusive::compare<WaitingOrder>,
                             boost::intrusive::constant_time_size<false>>
      waiting;
  bool open = false;  // the gate and the sides held at the last look
  Time openSince = 0;
};

// Gives the registers the values of the group's first match.
void takeMatch(const MatchGroup& group, Value* registers);

// See Simulation::matches. The registers hold the values of the gate and the sides.
std::vector<Simulation::Instance> instancesOf(const Run& run, std::span<const Register> bound,
                                              std::span<Value> registers, const Join* main);

// The rows of collectall values in the group's matches that agree with its first, in match order.
std::vector<Value> combinationsOf(const Run& run, const MatchGroup& group);
// One column of those, sorted and distinct.
std::vector<Value> collectedValues(const Run& run, std::span<const Value> combinations, std::size_t column,
                                   std::size_t columns);

}  // namespace brahms

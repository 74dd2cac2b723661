#pragma once

#include <bit>
#include <cstdint>

#include "engine/match/reader.h"
#include "engine/state/run.h"

namespace brahms {

// Which instances of a level's frames are available, and which of them comes first. What every firing passes through
// is inline here; frames with memory are in the source file.

constexpr std::uint64_t bitOf(std::uint32_t slot) { return std::uint64_t{1} << slot % 64; }

inline void markStale(Run& run, Level& level, std::uint32_t slot) {
  // `giveBack` will do it.
  FrameWord& word = level.words()[slot / 64];
  if ((word.started & bitOf(slot)) != 0) return;
  word.stale |= bitOf(slot);
  run.wake(*level.actor, slot < level.set->thoughtCount ? kToThink : kToChoose);
}

void markAllStale(Level& level);

struct Candidate {
  static constexpr std::uint32_t kNone = UINT32_MAX;

  std::uint32_t slot = kNone;
  bool isBound = false;  // the level's `bindingRoom` still holds its values
  std::int64_t priority = 0;
};

bool isAvailableWithMemory(Run& run, Level& level, std::uint32_t slot);
bool passesWatchedGate(Run& run, Level& level, std::uint32_t slot, Value* registers);
void claimFromMemory(Run& run, FrameState& state, Work& work);
void giveBackDetails(Run& run, Work& work);
Candidate rankAvailable(const Run& run, Level& level, bool thoughts);

inline void copyGuardedParameters(Level& level, Value* registers) {
  for (const Register reg : level.set->guardedParameters) registers[reg] = level.parameters()[reg];
}

// A gate binds its variables where the frame will have them if it starts, unless that room is taken.
inline Value* bindingRoom(Run& run, Level& level) {
  return level.ownWorkTaken ? run.gateRegisters.data() : level.ownWork()->registers();
}

[[gnu::always_inline]] inline bool passesPlainGuard(Run& run, Level& level, std::uint32_t slot, const GuardPlan& guard,
                                                    Value* registers) {
  if (guard.gateWatches) return passesWatchedGate(run, level, slot, registers);
  if (guard.readsParameters) copyGuardedParameters(level, registers);
  if (!guard.namedSlots.empty()) {
    const std::uint32_t* cell = &level.set->cellsOfNamed[level.set->firstNamed[slot]];
    for (Value& copy : std::span(registers + guard.registers, guard.namedSlots.size())) {
      copy = level.actor->cells()[*cell++].value();
    }
  }
  return Reader(run, level.actor, registers, guard.readsFacts).passes(guard.gate);
}

// Returns the last slot that it looked at, or else `lastBound`.
[[gnu::always_inline]] inline std::uint32_t refreshWord(Run& run, Level& level, std::uint32_t number,
                                                        std::uint64_t mask, std::uint32_t lastBound) {
  FrameWord& word = level.words()[number];
  while (const std::uint64_t stale = word.stale & mask) {
    const std::uint64_t bit = stale & -stale;
    const std::uint32_t slot = number * 64 + std::countr_zero(stale);
    word.stale ^= bit;
    if ((word.started & bit) != 0) continue;
    const FramePlan& plan = *level.set->slots[slot];
    if ((word.available & bit) == 0) level.states()[slot].since = run.now;
    lastBound = slot;
    const bool available = plan.plain ? passesPlainGuard(run, level, slot, plan.guard, bindingRoom(run, level))
                                      : isAvailableWithMemory(run, level, slot);
    word.available = available ? word.available | bit : word.available & ~bit;
  }
  return lastBound;
}

Candidate bestOfManyFrames(Run& run, Level& level, bool thoughts);

// Looks again at the thoughtframes or the workframes that are stale, and picks the best available instance.
[[gnu::always_inline]] inline Candidate bestCandidate(Run& run, Level& level, bool thoughts) {
  if (level.set->words > 1) return bestOfManyFrames(run, level, thoughts);
  const std::uint64_t mask = level.set->stretches[thoughts ? 0 : 1].firstMask;
  const std::uint32_t lastBound = refreshWord(run, level, 0, mask, Candidate::kNone);
  const std::uint64_t available = level.words()[0].available & mask;
  if (available == 0) return {};
  Candidate best;
  if ((available & (available - 1)) != 0) {
    best = rankAvailable(run, level, thoughts);
  } else {
    best.slot = std::countr_zero(available);
    best.priority = level.priorityAt(best.slot);
  }
  best.isBound = best.slot == lastBound;
  return best;
}

Work* takeOtherRoom(Run& run, Level& level, const Candidate& candidate);
void rebindGate(Run& run, Level& level, std::uint32_t slot);
void fillOtherRegisters(Work& work);

// Makes that instance a Work, which makes it unavailable until it is given back.
[[gnu::always_inline]] inline Work& claim(Run& run, Level& level, const Candidate& candidate) {
  const std::uint32_t slot = candidate.slot;
  const FramePlan& plan = *level.set->slots[slot];
  if (!candidate.isBound && plan.plain && !plan.bound.empty()) rebindGate(run, level, slot);
  Work* room = level.ownWorkTaken ? takeOtherRoom(run, level, candidate) : level.ownWork();
  level.ownWorkTaken = true;
  Work& work = *new (room) Work{.plan = &plan,
                                .level = &level,
                                .step = plan.steps.data(),
                                .priority = candidate.priority,
                                .run = ++run.frameRuns,
                                .slot = slot};
  FrameWord& word = level.words()[slot / 64];
  word.available &= ~bitOf(slot);
  word.started |= bitOf(slot);
  if (!plan.plain) claimFromMemory(run, level.states()[slot], work);
  if (plan.hasOtherRegisters) fillOtherRegisters(work);
  return work;
}

// The actor must be awake, or deleted.
[[gnu::always_inline]] inline void giveBack(Run& run, Work& work) {
  Level& level = *work.level;
  const std::uint32_t slot = work.slot;
  const FramePlan& plan = *work.plan;
  if (!plan.startsOnce) {
    FrameWord& word = level.words()[slot / 64];
    word.started &= ~bitOf(slot);
    word.stale |= bitOf(slot);
    // An instance that ends before the next Choose has been available at every one, and keeps its place.
    if (work.fresh) word.available |= bitOf(slot);
  }
  level.actor->news |= plan.newsAtEnd;
  if (work.detectors != nullptr || work.details != nullptr || work.group != nullptr || plan.startsOnce) {
    giveBackDetails(run, work);
  }
  if (&work == level.ownWork()) {
    level.ownWorkTaken = false;
  } else {
    run.memoryOf(*level.actor).give(&work, Work::bytesFor(plan.guard));
  }
}

// For a level that has no work left and is about to go.
void releaseFrames(Run& run, Level& level);

// See Simulation::matches.
std::vector<Simulation::Instance> listInstances(Run& run, Level& level, std::uint32_t slot);

}  // namespace brahms

#include "engine/match/availability.h"

#include <algorithm>
#include <bit>

#include "engine/activities/properties.h"
#include "engine/match/frame_memory.h"
#include "engine/state/problems.h"
#include "engine/work/detection.h"
#include "engine/work/lists.h"

namespace brahms {
namespace {

void releaseGate(Run& run, Level& level, std::uint32_t slot) {
  GateWatches* watches = std::exchange(level.states()[slot].watches, nullptr);
  if (watches == nullptr) return;
  releaseWatches(run, watches->first(), watches->count);
  run.memoryOf(*level.actor).destroy(watches, GateWatches::bytesFor(level.set->slots[slot]->guard));
}

// Returns whether the gate passes and `rest` then says so too. Both watch what they read.
[[gnu::always_inline]] inline bool passesGateAnd(Run& run, Level& level, std::uint32_t slot, Value* registers,
                                                 const auto& rest) {
  const GuardPlan& guard = level.set->slots[slot]->guard;
  const std::span gate(guard.gate);
  Reader reader(run, level.actor, registers, guard.readsFacts);
  if (!reader.passes(gate.first(guard.unwatchedChecks))) {
    releaseGate(run, level, slot);
    return false;
  }
  GateWatches*& watches = level.states()[slot].watches;
  if (watches == nullptr) watches = new (run.memoryOf(*level.actor).take(GateWatches::bytesFor(guard))) GateWatches;
  Tracker tracker(run, {watches->first(), guard.watches}, watches->count, {&level, WatcherKind::Frame, slot});
  reader.tracker = &tracker;
  return reader.passes(gate.subspan(guard.unwatchedChecks)) && rest(reader);
}

// Brings all of the guard up to date, and leaves the values of the gate and the sides in Run::gateRegisters.
bool matchGuard(Run& run, Level& level, std::uint32_t slot) {
  FrameState& state = level.states()[slot];
  const GuardPlan& guard = level.set->slots[slot]->guard;
  Value* registers = run.gateRegisters.data();
  const Register parameters = level.set->parameters;
  for (Register reg = 0; reg < guard.registers; ++reg)
    registers[reg] = reg < parameters ? level.parameters()[reg] : Value();
  return passesGateAnd(run, level, slot, registers, [&](const Reader& reader) {
    if (state.memory == nullptr) {
      state.memory = new (run.memoryOf(*level.actor).take(FrameMemory::bytesFor(guard))) FrameMemory(guard);
    }
    if (!matchSides(reader, guard, state.memory->sides())) return false;
    if (guard.main) {
      refreshJoin(run, state.memory->main, *guard.main, *level.actor, registers, true);
      reader.tracker->watch(state.memory->main->signal);
    }
    return true;
  });
}

// The key of "exactly these values", of which `visit` sees each.
Key valuesKey(const FramePlan& plan, const Value* registers, std::span<const Value> combinations, const Run& run,
              const auto& visit) {
  TupleKey key;
  std::size_t column = 0;
  for (const Register reg : plan.bound) {
    if (plan.frame->variables[reg].quantifier != Quantifier::CollectAll) {
      key.add(registers[reg]);
      visit(registers[reg]);
      continue;
    }
    for (const Value value : collectedValues(run, combinations, column++, plan.guard.main->collected.size())) {
      key.add(value);
      visit(value);
    }
    key.add({});
  }
  return key.key();
}

bool isSpent(const Run& run, const FramePlan& plan, const FrameMemory& memory, const Value* registers,
             const MatchGroup* group) {
  if (memory.spent.empty()) return false;
  const bool collects = group != nullptr && !group->join->plan.collected.empty();
  const std::vector<Value> combinations = collects ? combinationsOf(run, *group) : std::vector<Value>();
  return memory.spent.find(valuesKey(plan, registers, combinations, run, [](Value /*value*/) {})) != nullptr;
}

void spend(Run& run, FrameMemory& memory, const Work& work) {
  auto* spent = run.arena.make<SpentValues>();
  const auto combinations =
      work.lists() != nullptr ? std::span<const Value>(work.lists()->combinations) : std::span<const Value>();
  spent->key = valuesKey(*work.plan, work.registers(), combinations, run, [&](Value value) {
    if (value.isConcept() && value.bits >> 32 != 0) spent->mortalConcepts.push_back(run.arena, value.bits);
    if (value.isText() && value.text() >= run.model.texts.size()) spent->mortalTexts.push_back(run.arena, value.text());
  });
  memory.spent.insert(run.memoryOf(*work.level->actor), *spent);
}

// After the gate was shut, all instances have waited equally long.
void reopen(Run& run, const FramePlan& plan, FrameMemory& memory) {
  memory.open = true;
  memory.openSince = run.now;
  std::vector<MatchGroup*> later;
  for (auto group = memory.waiting.rbegin(); group != memory.waiting.rend(); ++group) {
    if (group->since != kSinceOpening) {
      later.push_back(&*group);
    } else if (!plan.priorityVaries) {
      break;
    }
  }
  for (MatchGroup* group : later) {
    memory.waiting.erase(memory.waiting.iterator_to(*group));
    group->since = kSinceOpening;
    memory.waiting.insert(*group);
  }
}

void review(Run& run, Level& level, const FramePlan& plan, FrameMemory& memory, MatchGroup& group) {
  group.changed = false;
  if (std::exchange(group.waiting, false)) memory.waiting.erase(memory.waiting.iterator_to(group));
  const bool wasAvailable = std::exchange(group.available, false);
  if (group.started) return;
  if (group.matches.empty()) return dropGroup(group);
  std::ranges::copy(memory.registers(), group.registers());
  takeMatch(group, group.registers());
  if (isSpent(run, plan, memory, group.registers(), &group)) return;
  if (!wasAvailable) group.since = run.now;
  if (plan.frame->thought || group.since <= memory.openSince) group.since = kSinceOpening;
  group.priority = priorityOf(run, *level.actor, plan, group.registers());
  group.available = group.waiting = true;
  memory.waiting.insert(memory.waiting.end(), group);
}

// Returns whether any instance is available.
bool rankFirstWaiting(FrameState& state) {
  FrameMemory& memory = *state.memory;
  if (memory.waiting.empty()) return false;
  memory.priority = memory.waiting.begin()->priority;
  state.since = std::max(memory.waiting.begin()->since, memory.openSince);
  return true;
}

bool reviewGroups(Run& run, Level& level, const FramePlan& plan, FrameState& state, bool valuesChanged) {
  FrameMemory& memory = *state.memory;
  Join& join = *memory.main;
  if (!memory.open) reopen(run, plan, memory);
  if (valuesChanged && (!plan.frame->repeat || plan.priorityVaries)) join.groups.forEach(markChanged);
  for (MatchGroup* group : join.changedGroups) review(run, level, plan, memory, *group);
  join.changedGroups.clear();
  return rankFirstWaiting(state);
}

bool winsTie(const Run& run, const Level& level, std::uint32_t slot, std::uint32_t earlierSlot) {
  const auto place = [&](std::uint32_t of) {
    return scramble(level.set->slots[of]->nameHash ^ scramble(run.options.shuffle));
  };
  return run.options.shuffle != 0 && place(slot) < place(earlierSlot);
}

}  // namespace

std::int64_t Level::varyingPriorityAt(std::uint32_t slot) { return states()[slot].memory->priority; }

void markAllStale(Level& level) {
  const std::size_t count = level.set->slots.size();
  for (std::size_t word = 0; word < count / 64; ++word) level.words()[word].stale = ~std::uint64_t{0};
  if (count % 64 != 0) level.words()[count / 64].stale = bitOf(count % 64) - 1;
}

[[gnu::noinline]] bool passesWatchedGate(Run& run, Level& level, std::uint32_t slot, Value* registers) {
  copyGuardedParameters(level, registers);
  return passesGateAnd(run, level, slot, registers, [](const Reader& /*reader*/) { return true; });
}

[[gnu::noinline]] void rebindGate(Run& run, Level& level, std::uint32_t slot) {
  passesPlainGuard(run, level, slot, level.set->slots[slot]->guard, bindingRoom(run, level));
}

[[gnu::noinline]] bool isAvailableWithMemory(Run& run, Level& level, std::uint32_t slot) try {
  FrameState& state = level.states()[slot];
  const FramePlan& plan = *level.set->slots[slot];
  if (!matchGuard(run, level, slot)) {
    if (state.memory != nullptr) state.memory->open = false;
    return false;
  }
  FrameMemory& memory = *state.memory;
  const Value* values = run.gateRegisters.data();
  bool changed = false;
  for (Register reg = 0; reg < plan.guard.registers; ++reg)
    changed |= std::exchange(memory.registers()[reg], values[reg]) != values[reg];
  if (plan.guard.main) return reviewGroups(run, level, plan, state, changed);
  memory.priority = priorityOf(run, *level.actor, plan, values);
  return memory.spent.empty() || !isSpent(run, plan, memory, values, nullptr);
} catch (const std::bad_alloc&) {
  noteOutOfMemory(run, level.set->slots[slot]->frame);
  throw;
}

[[gnu::noinline]] Candidate rankAvailable(const Run& run, Level& level, bool thoughts) {
  const FrameSet::Stretch& stretch = level.set->stretches[thoughts ? 0 : 1];
  Candidate best;
  Time longest = 0;
  for (std::uint32_t word = stretch.firstWord; word <= stretch.lastWord; ++word) {
    for (std::uint64_t bits = level.words()[word].available & stretch.maskOf(word); bits != 0; bits &= bits - 1) {
      const std::uint32_t slot = word * 64 + std::countr_zero(bits);
      const std::int64_t priority = level.priorityAt(slot);
      const Time since = thoughts ? 0 : level.states()[slot].since;
      if (best.slot == Candidate::kNone || priority > best.priority ||
          (priority == best.priority &&
           (since < longest || (since == longest && winsTie(run, level, slot, best.slot))))) {
        best = {slot, false, priority};
        longest = since;
      }
    }
  }
  return best;
}

[[gnu::noinline]] Candidate bestOfManyFrames(Run& run, Level& level, bool thoughts) {
  const FrameSet::Stretch& stretch = level.set->stretches[thoughts ? 0 : 1];
  std::uint32_t lastBound = Candidate::kNone;
  for (std::uint32_t word = stretch.firstWord; word <= stretch.lastWord; ++word) {
    if (level.words()[word].stale != 0) lastBound = refreshWord(run, level, word, stretch.maskOf(word), lastBound);
  }
  Candidate best = rankAvailable(run, level, thoughts);
  best.isBound = best.slot == lastBound;
  return best;
}

[[gnu::noinline]] Work* takeOtherRoom(Run& run, Level& level, const Candidate& candidate) {
  const GuardPlan& guard = level.set->slots[candidate.slot]->guard;
  auto* room = static_cast<Work*>(run.memoryOf(*level.actor).take(Work::bytesFor(guard)));
  for (Register reg = 0; reg < guard.registers; ++reg) room->registers()[reg] = run.gateRegisters[reg];
  return room;
}

[[gnu::noinline]] void fillOtherRegisters(Work& work) {
  Level& level = *work.level;
  const auto& variables = work.frame().variables;
  for (Register reg = 0; reg < work.plan->guard.registers; ++reg) {
    if (!variables[reg].inGuard)
      work.registers()[reg] = reg < level.set->parameters ? level.parameters()[reg] : Value();
  }
  if (level.caller != nullptr && level.caller->hasLists) work.hasLists = true;
}

[[gnu::noinline]] void claimFromMemory(Run& run, FrameState& state, Work& work) {
  FrameMemory& memory = *state.memory;
  for (const Register reg : work.plan->bound) work.registers()[reg] = memory.registers()[reg];
  if (work.plan->guard.main) {
    MatchGroup& group = *memory.waiting.begin();
    memory.waiting.erase(memory.waiting.begin());
    group.waiting = group.available = false;
    group.started = true;
    work.group = &group;
    takeMatch(group, work.registers());
    if (!group.join->plan.collected.empty()) collect(run, work, combinationsOf(run, group));
    FrameWord& word = work.level->words()[work.slot / 64];
    word.started &= ~bitOf(work.slot);
    if (rankFirstWaiting(state)) word.available |= bitOf(work.slot);
  } else if (std::ranges::any_of(memory.sides(), [](const Join* side) { return side->users > 1; })) {
    // Else each change to a shared join would visit all the actors that are busy with it.
    releaseGate(run, *work.level, work.slot);
  }
  if (!work.frame().repeat) spend(run, memory, work);
}

[[gnu::noinline]] void giveBackDetails(Run& run, Work& work) {
  if (work.plan->startsOnce) releaseGate(run, *work.level, work.slot);
  if (work.group != nullptr) {
    work.group->started = false;
    work.group->available = work.fresh;
    markChanged(*work.group);
  }
  if (work.detectors != nullptr) stopDetectors(run, work, Detectors::All);
  if (work.details != nullptr) releaseDetails(run, work);
}

void releaseFrames(Run& run, Level& level) {
  for (std::uint32_t slot = 0; slot < level.set->slots.size(); ++slot) {
    releaseGate(run, level, slot);
    FrameMemory* memory = level.states()[slot].memory;
    if (memory == nullptr) continue;
    releaseSides(run, memory->sides());
    memory->waiting.clear();
    releaseJoin(run, memory->main);
    memory->spent.forEach([&](SpentValues& spent) { spent.destroy(run.arena); });
    memory->spent.clear(run.memoryOf(*level.actor));
    run.memoryOf(*level.actor).destroy(memory, FrameMemory::bytesFor(level.set->slots[slot]->guard));
  }
}

std::vector<Simulation::Instance> listInstances(Run& run, Level& level, std::uint32_t slot) {
  const FramePlan& plan = *level.set->slots[slot];
  const FrameState& state = level.states()[slot];
  if (!(plan.plain ? passesPlainGuard(run, level, slot, plan.guard, run.gateRegisters.data())
                   : matchGuard(run, level, slot)))
    return {};
  return instancesOf(run, plan.bound, std::span(run.gateRegisters).first(plan.guard.registers),
                     plan.guard.main ? state.memory->main : nullptr);
}

}  // namespace brahms

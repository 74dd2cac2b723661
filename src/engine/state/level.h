#pragma once

#include <cstdint>
#include <memory_resource>
#include <span>
#include <vector>

#include "engine/observer.h"
#include "engine/plan/program.h"
#include "engine/state/cell.h"
#include "engine/state/short_list.h"

namespace brahms {

struct Detector;
struct FrameMemory;
struct Instance;
struct Level;
struct MatchGroup;

// What only some started frames need. What a suspension reads comes first.
struct WorkDetails {
  const Detectable* stoppedBy = nullptr;  // while impassed
  std::uint64_t suspendedAs = 0;          // counts up through the run
  Value beganIn;                          // the area; see `noteWhereItBegan`
  Time workedBefore = 0;                  // these two for when(N)
  Time workingSince = 0;
  std::uint32_t beganAtStep = UINT32_MAX;
  bool stoppedByComposite = false;

  struct Lists {
    std::pmr::vector<Value> combinations;  // of the guard's collectall variables, in match order
    std::pmr::vector<Value> knownLoad;     // for a move: carried objects whose place the mover knew
  }* lists = nullptr;

  // For when(N)
  Time plannedTime = 0;
  Time momentsUpTo = -1;
};

// A started instance of a frame. Its registers follow it in memory.
struct Work {
  static std::size_t bytesFor(const GuardPlan& guard) { return sizeof(Work) + guard.registers * sizeof(Value); }

  const FramePlan* plan = nullptr;
  Level* level = nullptr;
  const StepPlan* step = nullptr;      // the next one, or the call in hand
  const Activity* activity = nullptr;  // once that call has begun
  Level* inner = nullptr;              // if that is a composite
  Time time = 0;                       // when the activity ends; while suspended, how much of it is left
  std::int64_t priority = 0;
  FrameRun run = 0;
  MatchGroup* group = nullptr;
  Detector* detectors = nullptr;
  WorkDetails* details = nullptr;
  std::uint32_t arrivalsAtDeparture = 0;  // for a move
  std::uint32_t slot = 0;
  bool endIsFixed = false;  // then `time` stays the activity's end while it is suspended
  bool hasLists = false;
  bool fresh = true;  // no Choose on its level has seen it started

  [[nodiscard]] Value* registers() { return reinterpret_cast<Value*>(this + 1); }
  [[nodiscard]] const Value* registers() const { return reinterpret_cast<const Value*>(this + 1); }
  [[nodiscard]] const Frame& frame() const { return *plan->frame; }
  [[nodiscard]] WorkDetails::Lists* lists() const { return details == nullptr ? nullptr : details->lists; }
};

struct FrameWord {
  std::uint64_t stale = 0;      // something that the guard read has changed
  std::uint64_t available = 0;  // at the last look
  std::uint64_t started = 0;    // or spent for good; never for a frame with several instances
};

// There only while the gate gets as far as something that must be watched. The watches follow it in memory.
struct alignas(Watch) GateWatches {
  static std::size_t bytesFor(const GuardPlan& guard) { return sizeof(GateWatches) + guard.watches * sizeof(Watch); }
  [[nodiscard]] Watch* first() { return reinterpret_cast<Watch*>(this + 1); }

  std::uint32_t count = 0;
};

struct FrameState {
  Time since = 0;
  FrameMemory* memory = nullptr;  // unless the frame is plain
  GateWatches* watches = nullptr;
};

struct SuspendedWork {
  ShortList<Work*, 1> interrupted;  // the first to resume is last
  ShortList<Work*, 1> impassed;     // oldest first
};

// An actor's own frames, or those of one execution of a composite. The FrameSet says where its further parts lie.
struct Level {
  Instance* actor = nullptr;
  const FrameSet* set = nullptr;
  Work* current = nullptr;
  Work* caller = nullptr;
  SuspendedWork* suspended = nullptr;
  std::uint32_t depth = 0;
  bool ownWorkTaken = false;
  bool closing = false;            // all suspended work is in `interrupted`, the first to abort last
  std::uint16_t changedCells = 0;  // `CellReaders::bitFor` each own cell that changed while work here was suspended

  [[nodiscard]] FrameWord* words() { return reinterpret_cast<FrameWord*>(this + 1); }
  [[nodiscard]] FrameState* states() { return part<FrameState>(set->statesOffset); }
  [[nodiscard]] Value* parameters() { return part<Value>(set->parametersOffset); }
  // Room for one started frame, which is all that a level needs unless it is interrupted.
  [[nodiscard]] Work* ownWork() { return part<Work>(set->workOffset); }
  [[nodiscard]] std::int64_t priorityAt(std::uint32_t slot) {
    const FramePlan& plan = *set->slots[slot];
    return plan.priorityVaries ? varyingPriorityAt(slot) : plan.priority;
  }
  [[nodiscard]] Level* inner() const { return current == nullptr ? nullptr : current->inner; }
  [[nodiscard]] std::span<Work* const> impassed() const {
    return suspended == nullptr ? std::span<Work* const>()
                                : std::span<Work* const>(suspended->impassed.begin(), suspended->impassed.end());
  }

 private:
  std::int64_t varyingPriorityAt(std::uint32_t slot);

  template <typename T>
  T* part(std::uint32_t offset) {
    return reinterpret_cast<T*>(reinterpret_cast<std::byte*>(this) + offset);
  }
};

}  // namespace brahms

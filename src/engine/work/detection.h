#pragma once

#include <cstdint>
#include <memory_resource>
#include <vector>

#include "engine/match/guard.h"
#include "engine/state/run.h"

namespace brahms {

// A detectable while it is live. Those of a frame and of the composite that it is running hang on the same Work.
// One over all instances of a type is kept when it stops, and goes on noting changes. Looking at them all, when it is
// next live, then costs only as much as has changed. Its watches follow it in memory.
struct Detector {
  // They move to the arena if a list needs more.
  struct Watches {
    Watch* first = nullptr;
    std::uint32_t count = 0;
    std::uint32_t capacity = 0;
  };

  static std::size_t bytesFor(const DetectablePlan& plan) {
    return sizeof(Detector) + (plan.lookWatches + plan.conditionWatches) * sizeof(Watch);
  }

  // For a pattern that stands for many facts.
  struct Many {
    explicit Many(std::pmr::memory_resource* memory) : changed(memory), strayed(memory), sides(memory) {}

    std::pmr::vector<Address> changed;  // facts since it last looked
    std::pmr::vector<Address> strayed;  // if it is worth keeping: beliefs that were changed by other means
    std::pmr::vector<Join*> sides;
    Watch beliefWatch;          // if it is worth keeping
    std::size_t mostNotes = 0;  // past which it is cheaper to look at all
  };

  const Detectable& detectable;
  Watches lookWatches;
  Watches conditionWatches;
  Detector* next = nullptr;
  // A change reads only these, and the watch just after them.
  Instance& actor;
  Work* work = nullptr;  // none while it is only kept
  Many* many = nullptr;  // always, if it is worth keeping
  bool ofComposite = false;
  bool worthKeeping = false;
  bool lookAtAll = true;
  bool stale = true;
  bool holds = false;
};

enum class Detectors : std::uint8_t { All, OfComposite, Momentary, AllButStopper };

void startDetector(Run& run, Work& work, const Detectable& detectable, bool ofComposite);
// All but the when(N) ones.
void startDetectors(Run& run, Work& work, const std::vector<Detectable>& detectables, bool ofComposite);
void stopDetectors(Run& run, Work& work, Detectors which);
void dropKeptDetectors(Run& run, Instance& actor);
// After a variable was bound.
void restartWildcards(Run& run, Work& work);

// The first rule of a turn.
void notice(Run& run, Instance& actor);
bool conditionHolds(Run& run, Detector& detector);

// Without a subject, anything may have changed.
void noteChangedFact(Run& run, Detector& detector, Value subject, Value key);
void noteChangedBelief(Detector& detector, Value subject, Value key);
void markStale(Run& run, Detector& detector);

}  // namespace brahms

#pragma once

#include "engine/match/availability.h"
#include "engine/state/run.h"

namespace brahms {

// What can happen to a frame instance besides the usual cycle in firing.h.

void fireThought(Run& run, Level& level, const Candidate& candidate);
// Makes a new instance's detectables live.
[[gnu::noinline]] void startWatching(Run& run, Work& work);

// Any kind of activity, at the call where the work stands.
[[gnu::noinline]] void beginActivity(Run& run, Work& work);
[[gnu::noinline]] void finishActivity(Run& run, Work& work);
// A composite without work, and the steps after it.
[[gnu::noinline]] void finishComposite(Run& run, Work& caller);

// Has the actor come up at the activity's end, or at a when(N) moment before it.
void setTimer(Run& run, Work& work);
void cancelTimer(Run& run, Instance& actor);

// Abort, Complete or EndActivity.
void cutShort(Run& run, Work& work, const Detectable& detectable);
// All of an actor's work.
void abortAll(Run& run, Instance& actor);

[[gnu::noinline]] void tellStart(Run& run, const Work& work, Time availableSince);
[[gnu::noinline]] void tellObservers(Run& run, const Work& work, Transition transition, const Detectable* detectable);

inline void tellChange(Run& run, const Work& work, Transition transition, const Detectable* detectable = nullptr) {
  run.fingerprint(work.run * 8 + static_cast<std::uint64_t>(transition));
  if (run.observed) tellObservers(run, work, transition, detectable);
}

}  // namespace brahms

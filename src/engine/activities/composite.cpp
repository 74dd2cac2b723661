#include <fmt/core.h>

#include <memory>

#include "engine/activities/activities.h"
#include "engine/match/availability.h"
#include "engine/state/problems.h"
#include "engine/work/detection.h"

namespace brahms {

Level& placeLevel(void* memory, Instance& actor, const FrameSet& frames, Work* caller) {
  Level& level = *new (memory) Level{.actor = &actor, .set = &frames, .caller = caller};
  level.depth = caller == nullptr ? 0 : caller->level->depth + 1;
  std::uninitialized_default_construct_n(level.words(), frames.words);
  std::uninitialized_default_construct_n(level.states(), frames.slots.size());
  level.ownWork()->plan = nullptr;
  markAllStale(level);
  actor.top = &level;
  return level;
}

void releaseLevel(Run& run, Level& level) {
  releaseFrames(run, level);
  if (level.suspended == nullptr) return;
  level.suspended->interrupted.release(run.arena);
  level.suspended->impassed.release(run.arena);
  run.memoryOf(*level.actor).destroy(level.suspended);
}

void enterComposite(const Performance& performance) {
  Run& run = performance.run;
  Work& work = performance.work;
  if (work.level->depth + 1 >= run.options.limits.levels) {
    fail(run, run_messages::kTooManyLevels, work.step->span,
         fmt::format("{} would make more than {} levels of composite activities, one inside the other",
                     performance.name(), run.options.limits.levels));
  }
  const FrameSet& frames = run.program.composites[performance.activity.id];
  work.inner = &placeLevel(run.memoryOf(performance.actor).take(frames.bytes), performance.actor, frames, &work);
  performance.fillRegisters(work.inner->parameters());
  for (const Register reg : frames.guardedParameters) {
    if (!work.inner->parameters()[reg].isList()) continue;
    const Variable& parameter = performance.activity.parameters[reg];
    fail(run, run_messages::kBadValue, work.step->span,
         fmt::format("{} gets a list from a collectall variable for {}, but a precondition inside it needs one value",
                     performance.name(), run.model.texts[parameter.name]));
  }
  performance.actor.news |= newsAtStartOf(frames);
  startDetectors(run, work, performance.activity.detectables, true);
}

void leaveComposite(Run& run, Work& caller) {
  Level& level = *caller.inner;
  stopDetectors(run, caller, Detectors::OfComposite);
  releaseLevel(run, level);
  level.actor->top = caller.level;
  run.memoryOf(*level.actor).give(std::exchange(caller.inner, nullptr), level.set->bytes);
}

}  // namespace brahms

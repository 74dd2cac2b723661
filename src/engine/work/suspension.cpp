#include "engine/work/suspension.h"

#include <fmt/core.h>

#include <algorithm>

#include "engine/activities/activities.h"
#include "engine/state/describe.h"
#include "engine/state/problems.h"
#include "engine/work/detection.h"
#include "engine/work/work.h"
#include "engine/world/places.h"

namespace brahms {
namespace {

std::uint32_t stepNumberOf(const Work& work) { return static_cast<std::uint32_t>(work.step - work.plan->steps.data()); }

void pause(Run& run, Work& work) {
  if (work.plan->hasMoments) work.details->workedBefore += run.now - work.details->workingSince;
  if (work.activity == nullptr || work.inner != nullptr) return;
  if (!work.endIsFixed) work.time -= run.now;
  noteWhereItBegan(run, work, locationOf(run, *work.level->actor));
}

Work& suspend(Run& run, Level& level, Detectors stopped) {
  Work& work = *std::exchange(level.current, nullptr);
  cancelTimer(run, *level.actor);
  if (work.detectors != nullptr) stopDetectors(run, work, stopped);
  pause(run, work);
  for (const Level* inner = work.inner; inner != nullptr; inner = inner->inner()) {
    for (Work* impassed : inner->impassed()) stopDetectors(run, *impassed, Detectors::All);
    if (inner->current == nullptr) break;
    stopDetectors(run, *inner->current, Detectors::All);
    pause(run, *inner->current);
  }
  level.actor->top = &level;
  if (level.suspended == nullptr) level.suspended = run.memoryOf(*level.actor).make<SuspendedWork>();
  return work;
}

void addInterrupted(Run& run, Work& work) {
  run.detailsOf(work).suspendedAs = ++run.suspensions;
  auto& interrupted = work.level->suspended->interrupted;
  const auto place = std::ranges::upper_bound(interrupted, work.priority, {}, &Work::priority) - interrupted.begin();
  interrupted.push_back(run.arena, &work);
  std::rotate(interrupted.begin() + place, interrupted.end() - 1, interrupted.end());
}

// A suspended level is not told of changes to the actor's own cells.
void catchUp(Level& level, std::uint16_t changedCells) {
  if (level.suspended != nullptr) level.changedCells |= changedCells;
  for (const InnerReaders& readers : level.set->readers) {
    if ((changedCells & CellReaders::bitFor(readers.cell)) != 0) level.words()[readers.word].stale |= readers.mask;
  }
}

void warnIfElsewhere(const Performance& performance, const WorkDetails& details) {
  if (details.beganAtStep != stepNumberOf(performance.work)) return;
  Run& run = performance.run;
  const Value before = details.beganIn;
  const Value here = locationOf(run, performance.actor);
  const SourceSpan call = performance.work.step->span;
  if (!before.isConcept() || !here.isConcept() || here == before) return;
  if (!shouldWarn(run, run_messages::kResumedElsewhere, call)) return;
  warn(run, run_messages::kResumedElsewhere, call,
       fmt::format("{} began in {} and goes on in {}; nothing took the actor back", performance.name(),
                   nameOf(run, before), nameOf(run, here)));
}

void resumeActivity(Run& run, Work& work) {
  const Performance performance(run, work);
  if (work.endIsFixed) {
    work.time = std::max<Time>(work.time - run.now, 0);
  } else if (work.activity->kind != ActivityKind::Move) {
    if (work.details != nullptr) warnIfElsewhere(performance, *work.details);
  } else if (mustStartOver(performance)) {
    work.time = depart(performance);
  }
  work.time = performance.endAfter(work.time);
  setTimer(run, work);
}

}  // namespace

void noteWhereItBegan(Run& run, Work& work, Value area) {
  if (area.isNone() || work.activity == nullptr || work.activity->kind == ActivityKind::Move) return;
  WorkDetails& details = run.detailsOf(work);
  const std::uint32_t step = stepNumberOf(work);
  if (std::exchange(details.beganAtStep, step) != step) details.beganIn = area;
}

void interrupt(Run& run, Level& level) {
  tellChange(run, *level.current, Transition::Interrupt);
  addInterrupted(run, suspend(run, level, Detectors::All));
}

void impasse(Run& run, Level& level, const Detector& stopper) {
  tellChange(run, *level.current, Transition::Impasse, &stopper.detectable);
  WorkDetails& details = run.detailsOf(*level.current);
  details.stoppedBy = &stopper.detectable;
  details.stoppedByComposite = stopper.ofComposite;
  Work& work = suspend(run, level, Detectors::AllButStopper);
  level.suspended->impassed.push_back(run.arena, &work);
  level.actor->news |= kToChoose;
}

bool liftImpasses(Run& run, Level& level) {
  return level.suspended->impassed.eraseIf([&](Work* work) {
    if (conditionHolds(run, *work->detectors)) return false;
    stopDetectors(run, *work, Detectors::All);
    work->details->stoppedBy = nullptr;
    addInterrupted(run, *work);
    level.actor->news |= kToChoose;
    return true;
  });
}

void resume(Run& run, Level& level) {
  Instance& actor = *level.actor;
  level.current = level.suspended->interrupted.back();
  level.suspended->interrupted.pop_back();
  const std::uint16_t changedCells = level.changedCells;
  if (level.suspended->interrupted.empty() && level.suspended->impassed.empty()) level.changedCells = 0;
  tellChange(run, *level.current, Transition::Resume);
  for (Work* work = level.current; work != nullptr; work = actor.top->current) {
    if (work->plan->hasMoments) {
      work->details->workingSince = run.now;
      actor.news |= kMoments;
    }
    startDetectors(run, *work, work->frame().detectables, false);
    if (work->inner == nullptr) {
      if (work->activity != nullptr) resumeActivity(run, *work);
      return;
    }
    startDetectors(run, *work, work->activity->detectables, true);
    actor.top = work->inner;
    catchUp(*actor.top, changedCells);
    // An inner level has had no Think or Choose while it was suspended.
    actor.news |= newsAtStartOf(*actor.top->set);
    for (Work* impassed : actor.top->impassed()) {
      startDetector(run, *impassed, *impassed->details->stoppedBy, impassed->details->stoppedByComposite);
    }
  }
}

}  // namespace brahms

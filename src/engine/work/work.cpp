#include "engine/work/work.h"

#include <algorithm>

#include "engine/activities/activities.h"
#include "engine/work/detection.h"
#include "engine/work/firing.h"
#include "engine/work/moments.h"

namespace brahms {
namespace {

void closeActivity(Run& run, Work& work, bool cut) {
  if (work.inner != nullptr) leaveComposite(run, work);
  work.endIsFixed = false;
  if (run.observed) {
    const ActivityEnd event{work.level->actor->value(), *work.activity, work.run, cut};
    run.tell([&](Observer& observer) { observer.activityEnded(event); });
  }
  work.activity = nullptr;
}

void cutOwnActivity(Run& run, Work& work) {
  if (work.activity == nullptr) return;
  if (work.activity->kind == ActivityKind::Move) abandonMove(Performance(run, work));
  closeActivity(run, work, true);
}

// The current instance, then the interrupted, then the impassed, oldest first.
Work* takeNextToAbort(Run& run, Level& level) {
  if (level.current != nullptr || level.suspended == nullptr) return level.current;
  auto& [interrupted, impassed] = *level.suspended;
  if (!std::exchange(level.closing, true)) {
    std::ranges::sort(interrupted, std::greater(), [](const Work* work) { return work->details->suspendedAs; });
    const std::uint32_t count = interrupted.size();
    for (; !impassed.empty(); impassed.pop_back()) interrupted.push_back(run.arena, impassed.back());
    std::rotate(interrupted.begin(), interrupted.begin() + count, interrupted.end());
  }
  if (interrupted.empty()) return nullptr;
  level.current = interrupted.back();
  interrupted.pop_back();
  return level.current;
}

// Innermost first, and without recursion, since composites may nest very deep.
void abortWithin(Run& run, Level& outermost) {
  cancelTimer(run, *outermost.actor);
  Level* level = &outermost;
  while (true) {
    Work* work = takeNextToAbort(run, *level);
    if (work != nullptr && work->inner != nullptr) {
      level = work->inner;
      continue;
    }
    if (work == nullptr) {
      if (level == &outermost) return;
      work = level->caller;
      level = work->level;
    }
    cutOwnActivity(run, *work);
    endWork(run, *work, Transition::Abort, nullptr);
  }
}

}  // namespace

void tellStart(Run& run, const Work& work, Time availableSince) {
  const Level& level = *work.level;
  const FrameStart event{level.actor->value(),
                         work.frame(),
                         work.run,
                         level.caller != nullptr ? level.caller->run : 0,
                         level.depth,
                         {work.registers(), work.plan->guard.registers},
                         work.frame().thought ? run.now : availableSince,
                         work.priority};
  run.tell([&](Observer& observer) { observer.frameStarted(event); });
}

void tellObservers(Run& run, const Work& work, Transition transition, const Detectable* detectable) {
  const FrameChange event{work.level->actor->value(), work.frame(), work.run, transition, detectable};
  run.tell([&](Observer& observer) { observer.frameChanged(event); });
}

void startWatching(Run& run, Work& work) {
  startDetectors(run, work, work.frame().detectables, false);
  if (!work.plan->hasMoments) return;
  planMoments(run, work);
  work.level->actor->news |= kMoments;
}

void fireThought(Run& run, Level& level, const Candidate& candidate) {
  Work& work = start(run, level, candidate);
  run.thought = &work;
  ++run.totals.thoughtframes;
  if (work.run >= run.nextCheckAt) checkProgress(run, work);
  runConsequences(run, work, *level.actor);
  run.thought = nullptr;
  giveBack(run, work);
}

void setTimer(Run& run, Work& work) {
  Instance& actor = *work.level->actor;
  const Time time = work.plan->hasMoments ? std::min(work.time, nextMoment(run, work)) : work.time;
  time == run.now ? run.due.insert(actor.rank) : run.agenda.add(actor, time);
}

void cancelTimer(Run& run, Instance& actor) {
  if (actor.dueAt > run.now) {
    run.agenda.cancel(actor);
  } else if (run.due.contains(actor.rank)) {
    run.due.erase(actor.rank);
  }
}

void beginActivity(Run& run, Work& work) {
  Instance& actor = *work.level->actor;

  work.activity = &versionFor(run, actor, *work.step);
  const Performance performance(run, work);
  if (run.observed) tellBegin(performance);
  if (work.plan->endsActivities) actor.news |= kToReact;
  if (work.activity->kind == ActivityKind::Composite) return enterComposite(performance);
  work.time =
      performance.endAfter(work.activity->kind == ActivityKind::Move ? depart(performance) : performance.duration());
  setTimer(run, work);
  if (work.activity->when != nullptr && performance.actsAtStart()) performEffect(performance);
}

void finishActivity(Run& run, Work& work) {
  if (work.activity->kind != ActivityKind::Primitive) {
    const Performance performance(run, work);
    if (!performance.actsAtStart()) performEffect(performance);
  }
  closeActivity(run, work, false);
}

void finishComposite(Run& run, Work& caller) { finishCall(run, caller, *caller.level->actor); }

void cutShort(Run& run, Work& work, const Detectable& detectable) {
  cancelTimer(run, *work.level->actor);
  if (work.inner != nullptr) abortWithin(run, *work.inner);
  cutOwnActivity(run, work);
  if (detectable.action == DetectAction::Abort) return endWork(run, work, Transition::Abort, &detectable);
  run.fingerprint(work.run);
  if (detectable.atPercent) stopDetectors(run, work, Detectors::Momentary);
  const bool completes = detectable.action == DetectAction::Complete;
  do {
    ++work.step;
    if (!runConsequences(run, work, *work.level->actor)) return;
  } while (completes && work.step->way != StepPlan::Way::End);
  if (work.step->way != StepPlan::Way::End) return;
  endWork(run, work, completes ? Transition::Complete : Transition::End, completes ? &detectable : nullptr);
}

void abortAll(Run& run, Instance& actor) {
  if (actor.root == nullptr) return;
  abortWithin(run, *actor.root);
  releaseLevel(run, *actor.root);
  dropKeptDetectors(run, actor);
  actor.root = actor.top = nullptr;
  for (Cell& cell : actor.allCells()) cell.flags &= ~(Cell::kReadByGate | Cell::kReadByValue);
}

}  // namespace brahms

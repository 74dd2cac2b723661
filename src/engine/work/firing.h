#pragma once

#include "engine/match/availability.h"
#include "engine/work/consequences.h"
#include "engine/work/progress.h"
#include "engine/work/work.h"
#include "engine/world/deletion.h"

namespace brahms {

// The cycle that every firing goes through, to be inlined into the loop over rounds. Each function does the usual case
// and leaves the rest to those in work.h.

// False if it met something unusual and has done nothing.
[[gnu::always_inline]] inline bool concludeShortly(Run& run, const Reader& reader, const StepPlan& step) {
  Value value = reader.get(step.left);
  if (value.kind != step.valueKind) return false;
  if (step.way != StepPlan::Way::Set) {
    const Value right = reader.get(step.right);
    std::int64_t result = 0;
    if (right.kind != ValueKind::Integer ||
        (step.way == StepPlan::Way::Add ? __builtin_add_overflow(value.integer(), right.integer(), &result)
                                        : __builtin_sub_overflow(value.integer(), right.integer(), &result))) {
      return false;
    }
    value.bits = static_cast<std::uint64_t>(result);
  }
  Instance& actor = *reader.self();
  if (step.target.form == Operand::Form::Direct) {
    fingerprintConclusion(run, value, step.makesBelief, step.makesFact);
    Cell* cells = reinterpret_cast<Cell*>(reinterpret_cast<std::byte*>(&actor) + step.target.offset);
    if (step.makesBelief) storeOwn(run, actor, cells[0], step.target.member, false, value);
    if (step.makesFact) storeOwn(run, actor, cells[1], step.target.member, true, value);
    return true;
  }
  const Value subject = reader.at(step.target);
  if (!subject.isConcept()) return false;
  fingerprintSubject(run, subject);
  fingerprintConclusion(run, value, step.makesBelief, step.makesFact);
  if (step.makesBelief) storeAttribute(run, &actor, subject, step.target.member, value);
  if (step.makesFact) storeAttribute(run, nullptr, subject, step.target.member, value);
  return true;
}

[[gnu::always_inline]] inline void endWork(Run& run, Work& work, Transition transition, const Detectable* detectable) {
  tellChange(run, work, transition, detectable);
  work.level->current = nullptr;
  giveBack(run, work);
}

// Runs steps up to the next call or the frame's end. False if the actor has deleted itself, and the work with it.
[[gnu::always_inline]] inline bool runConsequences(Run& run, Work& work, Instance& actor) {
  if (work.step->way >= StepPlan::Way::Wait) return true;
  const Reader reader(run, &actor, work.registers(), work.plan->guard.readsFacts);
  do {
    const StepPlan& step = *work.step;
    run.blame(CauseKind::Conclusion, work);
    if (step.way < StepPlan::Way::Conclude && concludeShortly(run, reader, step)) [[likely]]
      continue;
    if (step.way != StepPlan::Way::Delete) {
      conclude(run, work);
      continue;
    }
    performDelete(run, work);
    if (actor.deleted) return false;
  } while ((++work.step)->way < StepPlan::Way::Wait);
  return true;
}

// Returns whether the work is still there, at a call.
[[gnu::always_inline]] inline bool runSteps(Run& run, Work& work, Instance& actor) {
  if (!runConsequences(run, work, actor)) return false;
  if (work.step->way != StepPlan::Way::End) return true;
  endWork(run, work, Transition::End, nullptr);
  return false;
}

[[gnu::always_inline]] inline Work& start(Run& run, Level& level, const Candidate& candidate) {
  // Claiming it may pass the slot on to the next instance.
  const Time since = level.states()[candidate.slot].since;
  Work& work = claim(run, level, candidate);
  std::uint64_t bits = run.stableId(level.actor->id) + work.plan->nameHash;
  for (const Register reg : work.plan->bound) bits = bits * 33 + run.stableBits(work.registers()[reg]);
  run.fingerprint(bits);
  if (run.observed) tellStart(run, work, since);
  return work;
}

// Runs its steps up to its first call.
[[gnu::always_inline]] inline void startWork(Run& run, Level& level, const Candidate& candidate) {
  Work& work = start(run, level, candidate);
  level.current = &work;
  if (work.run >= run.nextCheckAt) checkProgress(run, work);
  if (runSteps(run, work, *level.actor) && work.plan->hasDetectables) startWatching(run, work);
}

// Begins the call at which the work stands.
[[gnu::always_inline]] inline void beginCall(Run& run, Work& work, Instance& actor) {
  const StepPlan& step = *work.step;
  work.fresh = false;
  if (step.way == StepPlan::Way::Wait && !run.observed && !work.plan->hasMoments) {
    const Value duration = Reader(run, &actor, work.registers(), false).at(step.left);
    if (duration.kind == ValueKind::Integer &&
        duration.bits - 1 < static_cast<std::uint64_t>(Agenda::kLastTime - run.now)) {
      work.activity = step.activity;
      work.time = run.now + duration.integer();
      run.agenda.add(actor, work.time);
      if (work.plan->endsActivities) actor.news |= kToReact;
      return;
    }
  }
  beginActivity(run, work);
}

// Performs a `when: end` effect and the steps after the call.
[[gnu::always_inline]] inline void finishCall(Run& run, Work& work, Instance& actor) {
  if (work.step->way != StepPlan::Way::Wait || run.observed) finishActivity(run, work);
  work.activity = nullptr;
  ++work.step;
  runSteps(run, work, actor);
}

}  // namespace brahms

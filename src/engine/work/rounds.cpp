#include "engine/work/rounds.h"

#include "engine/match/availability.h"
#include "engine/work/detection.h"
#include "engine/work/firing.h"
#include "engine/work/lookahead.h"
#include "engine/work/moments.h"
#include "engine/work/progress.h"
#include "engine/work/suspension.h"
#include "engine/work/work.h"
#include "engine/world/reclaiming.h"

namespace brahms {
namespace {

// Clears a piece of news, and returns whether it was there.
bool take(Instance& actor, News news) { return (std::exchange(actor.news, actor.news & ~news) & news) != 0; }

[[gnu::noinline]] bool think(Run& run, Instance& actor) {
  Level* bestLevel = nullptr;
  Candidate best;
  for (Level* level = actor.root; level != nullptr; level = level->inner()) {
    if (level->set->thoughtCount == 0) continue;
    best.isBound = false;
    const Candidate candidate = bestCandidate(run, *level, true);
    if (candidate.slot == Candidate::kNone || (bestLevel != nullptr && candidate.priority <= best.priority)) continue;
    best = candidate;
    bestLevel = level;
  }
  if (bestLevel != nullptr) fireThought(run, *bestLevel, best);
  return bestLevel != nullptr;
}

Detector* firstToAct(Run& run, const Work& work) {
  Detector* first = nullptr;
  for (Detector* detector = work.detectors; detector != nullptr; detector = detector->next) {
    const DetectAction action = detector->detectable.action;
    if (action >= (first != nullptr ? first->detectable.action : DetectAction::Continue)) continue;
    if ((action != DetectAction::EndActivity || work.activity != nullptr) && conditionHolds(run, *detector)) {
      first = detector;
    }
  }
  return first;
}

bool react(Run& run, Instance& actor) {
  for (Level* level = actor.root; level != nullptr; level = level->inner()) {
    if (!level->impassed().empty() && liftImpasses(run, *level)) return true;
    Work* work = level->current;
    const Detector* detector = work != nullptr ? firstToAct(run, *work) : nullptr;
    if (detector == nullptr) continue;
    if (detector->detectable.action == DetectAction::Impasse) {
      impasse(run, *level, *detector);
    } else {
      cutShort(run, *work, detector->detectable);
    }
    return true;
  }
  return false;
}

// Interrupting a frame suspends all that is under it, so one `interruptible: false` there protects it too.
bool mayInterrupt(const Work& outermost) {
  for (const Work* work = &outermost; work != nullptr; work = work->inner != nullptr ? work->inner->current : nullptr) {
    if (!work->frame().interruptible) return false;
  }
  return true;
}

enum class Choice : std::uint8_t { Nothing, Resumed, Candidate };

// The part of Choose for a level that has other work.
[[gnu::noinline]] Choice contend(Run& run, Level& level, bool hasCandidate, std::int64_t priority) {
  const bool resumes = level.suspended != nullptr && !level.suspended->interrupted.empty() &&
                       (!hasCandidate || priority <= level.suspended->interrupted.back()->priority);
  if (resumes) priority = level.suspended->interrupted.back()->priority;
  if (level.current != nullptr) level.current->fresh = false;
  if (!resumes && !hasCandidate) return Choice::Nothing;
  if (level.current != nullptr) {
    if (priority <= level.current->priority || !mayInterrupt(*level.current)) return Choice::Nothing;
    interrupt(run, level);
  }
  if (resumes) resume(run, level);
  return resumes ? Choice::Resumed : Choice::Candidate;
}

[[gnu::always_inline]] inline void choose(Run& run, Instance& actor) {
  for (Level* level = actor.root; level != nullptr; level = level->inner()) {
    const Candidate candidate = bestCandidate(run, *level, false);
    const bool hasCandidate = candidate.slot != Candidate::kNone;
    if (level->current != nullptr || level->suspended != nullptr) {
      const Choice choice = contend(run, *level, hasCandidate, candidate.priority);
      if (choice == Choice::Resumed) return;
      if (choice == Choice::Nothing) continue;
    }
    if (hasCandidate) startWork(run, *level, candidate);
    return;
  }
}

// Returns whether there may be more to do.
[[gnu::always_inline]] inline bool advance(Run& run, Instance& actor) {
  Level& level = *actor.top;
  if (level.current != nullptr) {
    if (level.current->activity == nullptr) beginCall(run, *level.current, actor);
    return actor.news != kAwake;
  }
  if (level.caller == nullptr || !level.caller->activity->endsWithoutWork || !level.impassed().empty()) return false;
  finishComposite(run, *level.caller);
  return true;
}

void attendToMoments(Run& run, Instance& actor) {
  Work* work = actor.top->current;
  if (work == nullptr || !work->plan->hasMoments) return;
  openMoments(run, *work);
  if (work->activity == nullptr || work->inner != nullptr) return;
  cancelTimer(run, actor);
  setTimer(run, *work);
}

// The first three rules of a turn. A rule without news cannot apply.
[[gnu::noinline]] void attend(Run& run, Instance& actor) {
  if (take(actor, kMoments)) attendToMoments(run, actor);
  if (take(actor, kToNotice)) notice(run, actor);
  if (take(actor, kToThink) && think(run, actor)) return;
  if (take(actor, kToReact) && react(run, actor)) actor.news |= kToReact;
}

[[gnu::always_inline]] inline void takeTurn(Run& run, Instance& actor) {
  run.actor = &actor;
  run.firstRankToCome = actor.rank + 1;
  while (actor.top != nullptr) {
    if ((actor.news & (kMoments | kToNotice | kToThink | kToReact)) != 0) {
      attend(run, actor);
      continue;
    }
    if (take(actor, kToChoose)) {
      choose(run, actor);
      if (actor.news != kAwake || actor.top == nullptr) continue;
    }
    if (!advance(run, actor)) break;
  }
  actor.news = 0;
  if (run.momentsAreLive) closeMoments(run, actor);
}

// Returns how many it woke, which it leaves in Run::lineUp in order. They need no place in Run::turns.
std::size_t finishAll(Run& run) {
  if (run.lineUp.size() < run.due.size()) run.lineUp.resize(run.due.size());
  Turn* const first = run.lineUp.data();
  Turn* last = first;
  run.due.drain([&, byRank = run.byRank.data()](std::size_t rank) { *last++ = {byRank[rank], rank}; });
  const Lookahead<Pass::Finishing> lookahead(run, {first, last});
  Turn* woken = first;
  for (const Turn* next = first; next != last; ++next) {
    lookahead.comeTo(next);
    Instance& actor = *next->actor;
    if (actor.top == nullptr) continue;
    if ((actor.news & kAwake) == 0) *woken++ = *next;
    Work& work = *actor.top->current;
    actor.news |= work.plan->newsAtFinish;
    run.actor = &actor;
    if (work.time == run.now) finishCall(run, work, actor);
  }
  return woken - first;
}

// Moves those in Run::turns to their places among the first `count` of Run::lineUp, and returns the new count.
[[gnu::noinline]] std::size_t lineUpTurns(Run& run, std::size_t count) {
  const std::size_t total = count + run.turns.size();
  if (run.otherLineUp.size() < total) run.otherLineUp.resize(total);
  const Turn* next = run.lineUp.data();
  const Turn* const last = next + count;
  Turn* merged = run.otherLineUp.data();
  run.turns.drain([&](std::size_t rank) {
    while (next != last && next->rank < rank) *merged++ = *next++;
    *merged++ = {run.byRank[rank], rank};
  });
  std::copy(next, last, merged);
  std::swap(run.lineUp, run.otherLineUp);
  return total;
}

void takeTurns(Run& run, std::size_t finished) {
  constexpr std::size_t kEffortBetweenQuestions = 1 << 14;
  constexpr std::size_t kWorthLiningUp = 4;
  constexpr std::size_t kStillInCache = 256;
  const std::size_t count = run.turns.size() >= kWorthLiningUp ? lineUpTurns(run, finished) : finished;
  const bool cold = count > std::min(finished, kStillInCache);
  const Turn* next = run.lineUp.data();
  const Turn* const last = next + count;
  const Lookahead<Pass::Turns> lookahead(run, {next, cold ? last : next});
  while (true) {
    Instance* actor = nullptr;
    if (!run.turns.empty() && (next == last || run.turns.first() < next->rank)) {
      actor = run.byRank[run.turns.takeFirst()];
    } else if (next != last) {
      if (cold) lookahead.comeTo(next);
      actor = next++->actor;
    } else {
      return;
    }
    takeTurn(run, *actor);
    if (++run.effort >= kEffortBetweenQuestions) askToGoOn(run);
  }
}

void ringAlarms(Run& run) {
  while (!run.alarms.empty() && run.alarms.begin()->first == run.now) {
    const Alarm alarm = run.alarms.extract(run.alarms.begin()).mapped();
    run.cause = alarm.cause;
    Instance& actor = run.instance(alarm.actor);
    if (!actor.deleted) store(run, &actor, alarm.statement);
  }
}

bool moveClock(Run& run, Time until) {
  const Time alarm = run.alarms.empty() ? Simulation::kForever : run.alarms.begin()->first;
  const Time next = run.agenda.advance(std::min(until, alarm), run.due).value_or(alarm);
  if (next > until || next == Simulation::kForever) return false;
  run.now = next;
  run.instantBeganAfter = run.frameRuns;
  run.fingerprint(static_cast<std::uint64_t>(run.now));
  if (next == alarm) ringAlarms(run);
  return true;
}

}  // namespace

bool playRound(Run& run, Time until) {
  if (run.now > until || (run.due.empty() && run.turns.empty() && !moveClock(run, until))) return false;
  run.totals.lastEvent = run.now;
  takeTurns(run, finishAll(run));
  run.actor = nullptr;
  run.firstRankToCome = 0;
  if (!run.nextTurns.empty()) std::swap(run.turns, run.nextTurns);
  if (run.garbageBytes != 0 || run.texts.bytes() != run.textBytesKept || run.options.shuffle != 0) tidyUp(run);
  return true;
}

}  // namespace brahms

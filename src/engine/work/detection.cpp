#include "engine/work/detection.h"

#include <algorithm>

#include "engine/state/listing.h"
#include "engine/work/chance.h"
#include "engine/work/lists.h"
#include "engine/world/places.h"

namespace brahms {
namespace {

Value* scopeOf(const Detector& detector) {
  return detector.ofComposite ? detector.work->inner->parameters() : detector.work->registers();
}

Detector::Many& manyOf(Run& run, Detector& detector) {
  if (detector.many == nullptr) detector.many = run.arena.make<Detector::Many>(&run.arena);
  return *detector.many;
}

void releaseSidesOf(Run& run, Detector& detector) {
  if (detector.many != nullptr) releaseSides(run, detector.many->sides);
}

void releaseWatches(Run& run, Detector::Watches& watches, std::uint32_t planned) {
  releaseWatches(run, watches.first, watches.count);
  if (watches.capacity > planned) run.arena.give(watches.first, watches.capacity * sizeof(Watch));
}

Tracker trackerOf(Run& run, Detector::Watches& watches, std::uint32_t planned, std::size_t needed, Watcher watcher) {
  if (needed > watches.capacity) [[unlikely]] {
    auto* larger = static_cast<Watch*>(run.arena.take(needed * sizeof(Watch)));
    releaseWatches(run, watches, planned);
    watches = {larger, 0, static_cast<std::uint32_t>(needed)};
  }
  return {run, {watches.first, watches.capacity}, watches.count, watcher};
}

void wakeFor(Run& run, const Detector& detector) {
  run.wake(detector.actor, detector.detectable.action == DetectAction::Continue ? kToNotice : kToNotice | kToReact);
}

void copyFact(Run& run, Detector& detector, const Address& address, Value value) {
  Instance& actor = detector.actor;
  if (value.isNone() || !happens(run, actor, detector.detectable.certainty)) return;
  if (run.observed) {
    run.cause = {CauseKind::Detection, actor.value(), detector.work->run, detector.detectable.span};
    run.tell([&](Observer& observer) {
      observer.detected(actor.value(), detector.detectable, detector.work->run, statementOf(address, value));
    });
  }
  if (!detector.worthKeeping) return store(run, &actor, address, value);
  const std::size_t strayed = detector.many->strayed.size();
  store(run, &actor, address, value);
  detector.many->strayed.resize(strayed);
}

// The facts that a detectable's left side stands for. Subject and key are none where any will do.
struct Field {
  Value subject;
  Type subjectType;
  MemberId member;
  Value key;
  Type keyType;

  [[nodiscard]] bool covers(const Run& run, const Statement& fact) const {
    return (!subject.isNone() || isInRange(run, fact.subject, subjectType)) &&
           (key.isNone() ? keyType.kind == TypeKind::Any || isInRange(run, fact.key, keyType) : fact.key == key);
  }
};

void lookAtMany(Run& run, Detector& detector, const Field& field, Tracker& tracker) {
  Detector::Many& many = manyOf(run, detector);
  std::vector<Statement> facts;
  for (const Value subject : itemsOf(field.subject)) {
    if (subject.isNone()) {
      tracker.watch(nodeAt(run, homeOf(run, nullptr), keyOf(Role::Subjects, field.member)).cell);
    } else if (subject.isConcept()) {
      tracker.watch(cellAt(run, nullptr, {subject, field.member}));
    } else {
      continue;
    }
    if (detector.lookAtAll) listStatements(run, nullptr, subject, field.member, facts);
  }
  for (Address& address : many.changed) {
    if (!run.exists(address.subject.bits)) continue;
    address.member = field.member;
    const Value value = lookUp(run, nullptr, address);
    if (!value.isNone()) facts.push_back(statementOf(address, value));
  }
  if (detector.lookAtAll) many.mostNotes = 2 * facts.size() + 64;
  std::erase_if(facts, [&](const Statement& fact) { return !field.covers(run, fact); });
  sortStatements(run, facts);
  const Statement* previous = nullptr;
  for (const Statement& fact : facts) {
    if (previous == nullptr || previous->subject != fact.subject || previous->key != fact.key) {
      copyFact(run, detector, addressOf(fact), fact.negated ? negation(fact.value) : fact.value);
    }
    previous = &fact;
  }
}

void look(Run& run, Detector& detector) {
  const Clause& pattern = detector.detectable.pattern;
  const Expr& subject = pattern.isRelation() ? *pattern.left : *pattern.left->left;
  const Expr* key = pattern.isRelation() ? nullptr : pattern.left->right;
  const std::uint32_t planned = run.program.detectables[detector.detectable.id].lookWatches;
  const std::size_t subjects =
      subject.kind == ExprKind::Variable ? itemsOf(scopeOf(detector)[subject.index]).size() : 1;
  Tracker tracker =
      trackerOf(run, detector.lookWatches, planned, planned - 1 + subjects, {&detector, WatcherKind::Look});
  const Reader reader(run, &detector.actor, scopeOf(detector), detector.work->frame().readsFacts, &tracker);
  Field field{reader.evaluate(subject), subject.type, pattern.isRelation() ? pattern.relation : pattern.left->member};
  if (field.subject.isNone() && subject.isSlot()) return;
  if (key != nullptr) {
    field.key = asKey(reader.evaluate(*key));
    field.keyType = key->type;
  }
  if (field.subject.isConcept() &&
      (run.program.members[field.member].kind == MemberKind::Attribute || !field.key.isNone())) {
    const Address address{field.subject, field.member, field.key};
    Cell& cell = cellAt(run, nullptr, address);
    tracker.watch(cell);
    return copyFact(run, detector, address, cell.value());
  }
  lookAtMany(run, detector, field, tracker);
}

void lookWith(Run& run, const Work& work) {
  for (Detector* detector = work.detectors; detector != nullptr; detector = detector->next) {
    if (!detector->lookAtAll && (detector->many == nullptr || detector->many->changed.empty())) continue;
    look(run, *detector);
    detector->lookAtAll = false;
    if (detector->many != nullptr) detector->many->changed.clear();
  }
}

Detector* makeDetector(Run& run, Instance& actor, const Detectable& detectable) {
  const DetectablePlan& plan = run.program.detectables[detectable.id];
  auto* memory = static_cast<Detector*>(run.memoryOf(actor).take(Detector::bytesFor(plan)));
  auto* watches = reinterpret_cast<Watch*>(memory + 1);
  auto* detector = new (memory) Detector{.detectable = detectable,
                                         .lookWatches = {watches, 0, plan.lookWatches},
                                         .conditionWatches = {watches + plan.lookWatches, 0, plan.conditionWatches},
                                         .actor = actor,
                                         .worthKeeping = plan.worthKeeping};
  if (!plan.worthKeeping) return detector;
  Watch& watch = manyOf(run, *detector).beliefWatch = {{detector, WatcherKind::Beliefs}};
  moveWatch(run, watch, &nodeAt(run, homeOf(run, &actor), keyOf(Role::Subjects, detectable.pattern.left->member)).cell);
  return detector;
}

void destroyDetector(Run& run, Detector& detector) {
  const DetectablePlan& plan = run.program.detectables[detector.detectable.id];
  releaseWatches(run, detector.lookWatches, plan.lookWatches);
  releaseWatches(run, detector.conditionWatches, plan.conditionWatches);
  if (detector.many != nullptr) {
    moveWatch(run, detector.many->beliefWatch, nullptr);
    releaseSides(run, detector.many->sides);
    run.arena.destroy(detector.many);
  }
  run.memoryOf(detector.actor).destroy(&detector, Detector::bytesFor(plan));
}

Detector** linkToKept(Particulars& own, const Detectable& detectable) {
  Detector** link = &own.keptDetectors;
  while (*link != nullptr && &(*link)->detectable != &detectable) link = &(*link)->next;
  return link;
}

void keepOrDestroy(Run& run, Detector& detector) {
  if (!detector.worthKeeping) return destroyDetector(run, detector);
  Detector** link = linkToKept(run.particularsOf(detector.actor), detector.detectable);
  if (*link != nullptr) return destroyDetector(run, detector);
  releaseWatches(run, detector.conditionWatches.first, detector.conditionWatches.count);
  // Frames of both kinds can call a composite, and its joins would then read the wrong store.
  if (detector.ofComposite && !isAgent(detector.actor)) releaseSidesOf(run, detector);
  detector.work = nullptr;
  detector.next = nullptr;
  *link = &detector;
}

Detector* revive(Run& run, Instance& actor, const Detectable& detectable) {
  Detector** link = linkToKept(run.particularsOf(actor), detectable);
  Detector* detector = *link;
  if (detector == nullptr) return nullptr;
  *link = std::exchange(detector->next, nullptr);
  Detector::Many& many = *detector->many;
  detector->lookAtAll = detector->lookAtAll || many.strayed.size() > many.mostNotes;
  many.changed.insert(many.changed.end(), many.strayed.begin(), many.strayed.end());
  many.strayed.clear();
  detector->stale = true;
  return detector;
}

}  // namespace

void startDetector(Run& run, Work& work, const Detectable& detectable, bool ofComposite) {
  Detector** end = &work.detectors;
  while (*end != nullptr) end = &(*end)->next;
  Instance& actor = *work.level->actor;
  const bool worthKeeping = run.program.detectables[detectable.id].worthKeeping;
  Detector* detector = worthKeeping ? revive(run, actor, detectable) : nullptr;
  if (detector == nullptr) detector = makeDetector(run, actor, detectable);
  detector->ofComposite = ofComposite;
  detector->work = &work;
  *end = detector;
  wakeFor(run, *detector);
}

void startDetectors(Run& run, Work& work, const std::vector<Detectable>& detectables, bool ofComposite) {
  for (const Detectable& detectable : detectables) {
    if (!detectable.atPercent) startDetector(run, work, detectable, ofComposite);
  }
}

void stopDetectors(Run& run, Work& work, Detectors which) {
  for (Detector** link = &work.detectors; *link != nullptr;) {
    Detector& detector = **link;
    const auto isStopper = [&] { return work.details != nullptr && &detector.detectable == work.details->stoppedBy; };
    const bool stops =
        which == Detectors::All || (which == Detectors::OfComposite ? detector.ofComposite
                                    : which == Detectors::Momentary ? detector.detectable.atPercent && !isStopper()
                                                                    : !isStopper());
    if (!stops) {
      link = &detector.next;
      continue;
    }
    *link = detector.next;
    keepOrDestroy(run, detector);
  }
}

void dropKeptDetectors(Run& run, Instance& actor) {
  if (actor.particulars == nullptr) return;
  while (Detector* detector = actor.particulars->keptDetectors) {
    actor.particulars->keptDetectors = detector->next;
    destroyDetector(run, *detector);
  }
}

void restartWildcards(Run& run, Work& work) {
  for (Detector* detector = work.detectors; detector != nullptr; detector = detector->next) {
    if (run.program.detectables[detector->detectable.id].wildcards.empty()) continue;
    releaseSidesOf(run, *detector);
    detector->lookAtAll = detector->stale = true;
    wakeFor(run, *detector);
  }
}

void notice(Run& run, Instance& actor) {
  for (const Level* level = actor.root; level != nullptr; level = level->inner()) {
    if (level->current != nullptr) lookWith(run, *level->current);
    for (const Work* work : level->impassed()) lookWith(run, *work);
  }
}

bool conditionHolds(Run& run, Detector& detector) {
  if (!std::exchange(detector.stale, false)) return detector.holds;
  const DetectablePlan& plan = run.program.detectables[detector.detectable.id];
  const Value* scope = scopeOf(detector);
  std::size_t unbound = 0;
  for (std::size_t i = 0; i < plan.wildcards.size(); ++i) unbound |= scope[plan.wildcards[i]].isNone() ? 1U << i : 0;
  const Work& work = *detector.work;
  const GuardPlan& guard = plan.conditions[work.frame().readsFacts ? 1 : 0][unbound];
  Value* registers = run.gateRegisters.data();
  std::copy_n(scope, detector.ofComposite ? work.inner->set->parameters : work.plan->guard.registers, registers);
  std::size_t sidesUsed = 0;
  const auto holds = [&](Tracker& tracker) {
    const Reader reader(run, &detector.actor, registers, guard.readsFacts, &tracker);
    if (!reader.passes(guard.gate)) return false;
    if (guard.sides.empty()) return true;
    sidesUsed += guard.sides.size();
    auto& sides = manyOf(run, detector).sides;
    if (sides.size() < sidesUsed) sides.resize(sidesUsed);
    return matchSides(reader, guard, std::span(sides).first(sidesUsed).last(guard.sides.size()));
  };
  const auto trackerFor = [&](std::size_t looks) {
    return trackerOf(run, detector.conditionWatches, plan.conditionWatches, looks * guard.watches,
                     {&detector, WatcherKind::Condition});
  };
  if (!work.hasLists) {
    Tracker tracker = trackerFor(1);
    return detector.holds = holds(tracker);
  }
  // With collectall variables in it, the condition holds if it does for any of their values.
  const auto [variables, rows] =
      combinationsIn(detector.ofComposite ? nullptr : &work, scope, detector.detectable.pattern);
  Tracker tracker = trackerFor(variables.empty() ? 1 : rows.size() / variables.size());
  std::size_t at = 0;
  do {
    for (const Register variable : variables) registers[variable] = rows[at++];
    detector.holds = holds(tracker);
  } while (!detector.holds && at < rows.size());
  return detector.holds;
}

void noteChangedFact(Run& run, Detector& detector, Value subject, Value key) {
  if (subject.isNone() || (detector.work == nullptr && detector.many->changed.size() > detector.many->mostNotes)) {
    detector.lookAtAll = true;
    if (detector.many != nullptr) detector.many->changed.clear();
  } else {
    manyOf(run, detector).changed.push_back({subject, kNoMember, key});
  }
  if (detector.work != nullptr) run.wake(detector.actor, kToNotice);
}

void noteChangedBelief(Detector& detector, Value subject, Value key) {
  // One note too many stands for all the rest.
  Detector::Many& many = *detector.many;
  if (many.strayed.size() <= many.mostNotes) many.strayed.push_back({subject, kNoMember, key});
}

void markStale(Run& run, Detector& detector) {
  detector.stale = true;
  run.wake(detector.actor, kToReact);
}

}  // namespace brahms

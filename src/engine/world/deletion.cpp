#include "engine/world/deletion.h"

#include <fmt/core.h>

#include "engine/activities/properties.h"
#include "engine/state/describe.h"
#include "engine/state/listing.h"
#include "engine/state/mentions.h"
#include "engine/state/problems.h"
#include "engine/work/consequences.h"
#include "engine/work/lists.h"
#include "engine/work/work.h"
#include "engine/world/holding.h"
#include "engine/world/start_up.h"

namespace brahms {
namespace {

void removeMentions(Run& run, Instance* holder, Instance& mentioned) {
  std::vector<Statement>& statements = run.statementsInHand;
  statements.clear();
  takeMentions(run, holder, mentioned, statements);
  if (run.observed) sortStatements(run, statements);
  for (const Statement& statement : statements) remove(run, holder, addressOf(statement));
}

void deleteOne(Run& run, Instance& caller, Instance& victim, const Cause& cause) {
  run.fingerprint(run.stableId(victim.id));
  if (!std::exchange(victim.deleted, true)) {
    run.anyDeleted = true;
    run.actorsDeleted |= victim.root != nullptr || victim.shape->kind == ConceptKind::Agent;
    abortAll(run, victim);
    countAsInstance(run, victim, false);
    if (victim.shape->isActor()) --run.liveActors;
    if (victim.id >> 32 != 0) {
      --run.liveCreations;
      run.deletedIndexes.push_back(victim.value().index());
    }
    run.garbageBytes += victim.shape->spareBytes + victim.shape->bytes;
    run.tell([&](Observer& observer) { observer.deleted(victim.value(), cause); });
  }
  run.cause = cause;
  removeMentions(run, nullptr, victim);
  dropHoldings(victim);
  removeMentions(run, &caller, victim);
}

}  // namespace

void performDelete(Run& run, Work& work) {
  Instance& caller = *work.level->actor;
  const Step& step = *work.step;
  const Expr& argument = *step.arguments.front();
  const Value given = argumentValue(argument, caller, work.registers());
  if (!given.isConcept() && !given.isList()) {
    return warnOfMissing(Reader(run, &caller, work.registers(), false), argument, step.span);
  }
  const Cause cause{CauseKind::Deletion, caller.value(), work.run, step.span};
  const Few<Value> victims(itemsOf(given).begin(), itemsOf(given).end());
  for (const Value victim : victims) {
    if (!victim.isConcept()) continue;
    if (!contains(kInstanceKinds, run.shapeOf(victim).kind)) {
      fail(run, run_messages::kBadValue, step.span,
           fmt::format("{} is not an agent, an object or an area, so it cannot be deleted", nameOf(run, victim)));
    }
    deleteOne(run, caller, run.instance(victim), cause);
  }
}

}  // namespace brahms

#include "engine/world/start_up.h"

#include <algorithm>
#include <memory>

#include "engine/activities/activities.h"
#include "engine/work/consequences.h"
#include "engine/world/places.h"
#include "engine/world/reclaiming.h"

namespace brahms {
namespace {

void relate(Run& run, const Instance& subject, MemberId relation, Value object, Instance* believer) {
  const Address address{subject.value(), relation, object};
  store(run, nullptr, address, Value::ofBoolean(true));
  if (believer != nullptr) store(run, believer, address, Value::ofBoolean(true));
}

void stateMembership(Run& run, Instance& instance) {
  const BaseLibrary& base = run.model.base;
  const ConceptKind kind = instance.shape->kind;
  const MemberId relation = kind == ConceptKind::Agent              ? base.isMemberOf
                            : kind == ConceptKind::ConceptualObject ? base.isAConceptualObjectOf
                                                                    : base.isInstanceOf;
  if (!run.keeps[relation].any()) return;
  for (const ConceptId ancestor : instance.shape->ancestors) {
    relate(run, instance, relation, Value::ofConcept(ancestor), isAgent(instance) ? &instance : nullptr);
  }
}

void statePartOf(Run& run, Instance& part, const Instance& whole) {
  const BaseLibrary& base = run.model.base;
  const bool area = part.shape->kind == ConceptKind::Area;
  Instance* believer = part.shape->isActor() ? &part : nullptr;
  relate(run, part, area ? base.isSubAreaOf : base.isAPartOf, whole.value(), believer);
  relate(run, whole, area ? base.hasSubArea : base.isAggregateOf, part.value(), believer);
}

void place(Run& run, Instance& instance, Instance* area) {
  if (area == nullptr && instance.shape->inheritedLocation != kNoConcept) {
    area = run.instanceAt(instance.shape->inheritedLocation);
  }
  if (area != nullptr && !area->deleted && instance.shape->isActor()) appear(run, instance, *area);
}

Value withCurrent(Value value, const Instance& instance) {
  return value == Value::ofConcept(kCurrent) ? instance.value() : value;
}

Address addressFor(const InitialStatement& statement, const Instance& instance) {
  return {withCurrent(Value::ofConcept(statement.subject), instance), statement.member,
          withCurrent(statement.key, instance)};
}

const Setting* settingFor(const Run& run, const Address& address) {
  const Setting* found = nullptr;
  for (const Setting& setting : run.options.settings) {
    if (setting.attribute == address.member &&
        (setting.subject == address.subject.bits || run.shapeOf(address.subject).isA(setting.subject))) {
      found = &setting;
    }
  }
  return found;
}

void state(Run& run, Instance& instance, const InitialStatement& statement) {
  if (!statement.fact && !instance.shape->isActor()) return;
  const Address address = addressFor(statement, instance);
  Value value = withCurrent(statement.value, instance);
  if (const Setting* setting = settingFor(run, address)) {
    value = setting->value;
  } else if (statement.formula != nullptr) {
    const Reader reader(run, &instance, nullptr, statement.fact);
    value = valueToStore(reader, *statement.formula, {statement.valueType, kAnyKind}, statement.span);
    if (value.isNone()) return;
  }
  run.cause.span = statement.span;
  store(run, statement.fact ? nullptr : &instance, address, statement.negated ? negation(value) : value);
}

// Those that the instance's own statements do not replace.
void findInherited(const Instance& instance, std::span<const InitialStatement> own,
                   std::vector<const InitialStatement*>& inherited) {
  inherited = instance.shape->inheritedStatements;
  if (inherited.empty()) return;
  for (const InitialStatement& replacement : own) {
    std::erase_if(inherited, [&](const InitialStatement* statement) {
      if (statement->member != replacement.member || statement->fact != replacement.fact) return false;
      const Address a = addressFor(*statement, instance);
      const Address b = addressFor(replacement, instance);
      return a.subject == b.subject && a.key == b.key;
    });
  }
}

// Computed statements come last, so that they see the values that win.
void stateInitial(Run& run, Instance& instance, std::span<const InitialStatement> own,
                  std::span<const InitialStatement* const> inherited) {
  for (const bool computed : {false, true}) {
    for (const InitialStatement* statement : inherited) {
      if ((statement->formula != nullptr) == computed) state(run, instance, *statement);
    }
    for (const InitialStatement& statement : own) {
      if ((statement.formula != nullptr) == computed) state(run, instance, statement);
    }
  }
}

}  // namespace

Instance& addInstance(Run& run, const Shape& shape, std::uint64_t id) {
  auto* memory = static_cast<std::byte*>(run.arena.take(shape.spareBytes + shape.bytes));
  ASAN_POISON_MEMORY_REGION(memory, shape.spareBytes);
  memory += shape.spareBytes;
  Instance& instance = *new (memory) Instance{.id = id, .shape = &shape, .freeGrains = shape.allGrains};
  std::ranges::uninitialized_copy(shape.blankCells, instance.allCells());
  run.entries[instance.value().index()] = {&instance, &shape};
  if (isAgent(instance)) run.agents.push_back(&instance);
  if (shape.isActor()) ++run.liveActors;
  countAsInstance(run, instance, true);
  if (shape.frames.slots.empty()) return instance;

  instance.root = &placeLevel(memory + shape.levelOffset, instance, shape.frames, nullptr);
  instance.rank = static_cast<std::uint32_t>(run.byRank.size());
  run.byRank.push_back(&instance);
  if (instance.rank % 64 == 0) {
    for (RankSet* set : {&run.due, &run.turns, &run.nextTurns}) set->reserve(instance.rank);
  }
  run.wake(instance, newsAtStartOf(shape.frames));
  return instance;
}

void countAsInstance(Run& run, Instance& instance, bool in) {
  const auto count = [&](std::uint32_t type) {
    countInIndex(run, homeOf(run, nullptr), keyOf(Role::Instances, type), keyOf(instance.value()), in);
  };
  std::ranges::for_each(instance.shape->rangedTypes, count);
  if (instance.id >> 32 == 0)
    run.program.rangedTypes.forEachNamed(instance.value().index(), instance.shape->kind, count);
}

void startUp(Run& run) {
  const Model& model = run.model;
  run.entries.resize(model.concepts.size());
  for (ConceptId id = 0; id < model.concepts.size(); ++id) addInstance(run, *run.program.shapeOf[id], id);
  if (run.program.onlyForQuestions) return;
  if (run.options.shuffle != 0) shuffleRanks(run);
  run.tell([&](Observer& observer) { observer.attached(run.simulation); });

  const auto forEachInstance = [&](const auto& action) {
    for (ConceptId id = 0; id < model.concepts.size(); ++id) {
      if (!contains(kInstanceKinds, model.concepts[id].kind)) continue;
      if (run.observed) run.cause = {.kind = CauseKind::StartUp, .span = model.concepts[id].span};
      run.actor = run.instanceAt(id);
      action(id, *run.actor);
    }
  };
  const BaseLibrary& base = model.base;
  if (run.keeps[base.isMemberOf].any() || run.keeps[base.isInstanceOf].any() ||
      run.keeps[base.isAConceptualObjectOf].any()) {
    forEachInstance([&](ConceptId /*id*/, Instance& instance) { stateMembership(run, instance); });
  }
  forEachInstance([&](ConceptId id, Instance& instance) {
    for (const ConceptId whole : model.wholesOf(id)) statePartOf(run, instance, *run.instanceAt(whole));
    const ConceptId area = model.concepts[id].location;
    place(run, instance, area == kNoConcept ? nullptr : run.instanceAt(area));
  });
  std::vector<const InitialStatement*> inherited;
  forEachInstance([&](ConceptId id, Instance& instance) {
    findInherited(instance, model.initialStatementsOf(id), inherited);
    stateInitial(run, instance, model.initialStatementsOf(id), inherited);
  });
  run.actor = nullptr;
  run.tell([](Observer& observer) { observer.startedUp(); });
}

void startUp(Run& run, Instance& instance, std::span<Instance* const> wholes, Instance* area) {
  run.cause.kind = CauseKind::StartUp;
  stateMembership(run, instance);
  for (const Instance* whole : wholes) statePartOf(run, instance, *whole);
  place(run, instance, area);
  stateInitial(run, instance, {}, instance.shape->inheritedStatements);
}

}  // namespace brahms

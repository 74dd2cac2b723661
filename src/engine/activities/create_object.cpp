#include "engine/activities/activities.h"
#include "engine/state/listing.h"
#include "engine/world/creation.h"
#include "engine/world/places.h"
#include "engine/world/start_up.h"

namespace brahms {
namespace {

constexpr KindSet kClassKinds = kindSet(ConceptKind::Class, ConceptKind::ConceptualClass);
constexpr KindSet kObjectKinds = kindSet(ConceptKind::Object, ConceptKind::ConceptualObject);

// A copy is of its variable's class; otherwise the source decides.
Instance& classFor(const Performance& performance, Instance& source, bool copies) {
  Run& run = performance.run;
  if (copies && performance.activity.destination != nullptr) {
    const ConceptId named = performance.typeAtCall(*performance.activity.destination).named;
    if (named != kNoConcept && contains(kClassKinds, run.model.concepts[named].kind)) return *run.instanceAt(named);
  }
  return contains(kClassKinds, source.shape->kind) ? source : *run.instanceAt(source.shape->ancestors.front());
}

void copyBeliefs(const Performance& performance, Instance& source, Instance& copy) {
  Run& run = performance.run;
  const BaseLibrary& base = run.model.base;
  std::vector<Statement> beliefs;
  listStatements(run, &source, {}, kNoMember, beliefs);
  sortStatements(run, beliefs);
  run.blame(CauseKind::Creation, performance.work);
  run.cause.source = source.value();
  // Those about itself come second, and so win over any that the source held about the copy.
  for (const bool aboutItself : {false, true}) {
    for (Statement belief : beliefs) {
      if ((belief.subject == source.value()) != aboutItself) continue;
      if (aboutItself ? belief.member == base.location || belief.member == base.isAPartOf
                      : belief.member == base.isAggregateOf && belief.key == source.value()) {
        continue;
      }
      if (aboutItself) belief.subject = copy.value();
      store(run, &copy, belief);
    }
  }
}

}  // namespace

void createObject(const Performance& performance) {
  Run& run = performance.run;
  const Activity& activity = performance.activity;
  const bool copies = performance.says(activity.action, "action", "copy", "new");
  if (activity.source == nullptr) performance.failOn(nullptr, "source", "a class or an object");
  Instance& source = *performance.one(activity.source, "source", copies ? kObjectKinds : kObjectKinds | kClassKinds);
  Instance* parent = &classFor(performance, source, copies);
  const bool real = parent->shape->kind == ConceptKind::Class;

  Instance* area = performance.one(activity.location, "location", kindSet(ConceptKind::Area));
  if (const Value place = locationOf(run, source); area == nullptr && place.isConcept()) area = &run.instance(place);
  const auto given = performance.several(activity.partOf, "conceptual_object", kindSet(ConceptKind::ConceptualObject));
  std::vector<Instance*> wholes(given.begin(), given.end());
  if (wholes.empty()) {
    listRelated(run, source.value(), run.model.base.isAPartOf, wholes);
    sortInModelOrder(wholes);
  }

  makeRoomFor(performance, 1);
  const Shape& shape =
      shapeFor(run, real ? ConceptKind::Object : ConceptKind::ConceptualObject, {&parent, 1}, kNoConcept);
  Instance& object =
      create(performance, shape, performance.text(activity.destinationName, "destination_name", kNoName));
  startUp(run, object, wholes, area);
  if (copies && real && source.shape->isActor()) copyBeliefs(performance, source, object);
  const Value made = object.value();
  performance.bind(activity.destination, {&made, 1});
}

}  // namespace brahms

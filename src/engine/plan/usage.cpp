#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "engine/plan/program.h"

namespace brahms {
namespace {

class UsageFinder {
 public:
  explicit UsageFinder(Program& program) : program_(program), model_(*program.model) {
    program.beliefsRead.resize(model_.definitions.size());
    std::set<std::tuple<std::uint32_t, const ExternalActivity*, ExprKind>> met;
    for (const Activity& activity : model_.activities) {
      if (activity.kind == ActivityKind::Java &&
          met.emplace(activity.signature, program.externalsOf[activity.id], activity.javaClass->kind).second) {
        javaBySignature_.emplace(activity.signature, &activity);
      }
    }
    for (MemberId id = 0; id < model_.members.size(); ++id) membersByName_.emplace(model_.members[id].name, id);
  }

  void find() {
    const BaseLibrary& base = model_.base;
    for (const MemberId member : {base.location, base.hasSubArea, base.isAPartOf}) {
      program_.members[member].readers = Readers::all();
    }

    for (const Frame& frame : model_.frames) visit(frame);
    for (const Activity& activity : model_.activities) visit(activity);
    for (const InitialStatement& statement : model_.initialStatements) readSlots(statement.formula, kAnyone);
    program_.declaresUnnamed = std::ranges::count(model_.activities, ActivityKind::CreateObject, &Activity::kind) > 0 &&
                               std::ranges::any_of(model_.concepts, [&](const Concept& declared) {
                                 return model_.texts[declared.name].find(kNoName) != std::string_view::npos;
                               });
  }

 private:
  struct Reading {
    ConceptId owner;  // whose instances read it from their own beliefs; no concept stands for anyone's
    bool inFacts;     // as well
  };
  static constexpr Reading kAnyone{kNoConcept, true};

  void read(const Expr& subject, MemberId member, Reading reading) {
    Readers& readers = program_.members[member].readers;
    readers.inFacts |= reading.inFacts;
    program_.placesMayChange |= member == model_.base.location;
    const bool othersPlace = member == model_.base.location && subject.kind != ExprKind::Current;
    if (othersPlace) readPlaceOf(subject);
    if (reading.owner == kNoConcept) {
      readers.inAllBeliefs = true;
      program_.anyoneReadsOthersPlaces |= othersPlace;
      return;
    }
    readers.inOwnBeliefs = true;
    BeliefsRead& own = program_.beliefsRead[model_.concepts[reading.owner].definition];
    own.include(member);
    own.othersPlaces |= othersPlace;
  }

  void readPlaceOf(const Expr& subject) {
    if (subject.constant.isConcept()) {
      program_.sightedConcepts.resize(model_.concepts.size());
      program_.sightedConcepts[subject.constant.index()] = true;
    } else {
      addType(program_.sightedTypes,
              subject.type.kind == TypeKind::Concept ? subject.type : Type{TypeKind::Concept, kAnyKind});
    }
  }

  // The type of one named instance stands for all of its kind, since a shape is shared.
  void addType(TypeSet& types, Type type) const {
    const bool namesInstance = type.named != kNoConcept && contains(kInstanceKinds, model_.concepts[type.named].kind);
    types.add(namesInstance ? Type{type.kind, type.kinds} : type);
  }

  void readSlots(const Expr* expr, Reading reading) {
    forEachPart(expr, [&](const Expr& part) {
      if (part.isSlot()) read(*part.left, part.member, reading);
    });
  }

  void read(const Clause& clause, Reading reading) {
    if (clause.isRelation()) read(*clause.left, clause.relation, reading);
    readSlots(clause.left, reading);
    readSlots(clause.right, reading);
  }

  void watch(const Clause& clause, Reading reading) {
    read(clause, reading);
    forEachPart(clause, [&](const Expr& part) {
      if (part.kind == ExprKind::Slot) program_.members[part.member].watchedByOthers |= reading.inFacts;
    });
  }

  void visit(const Frame& frame) {
    const Reading reading{frame.owner, frame.readsFacts};
    for (const Precondition& precondition : frame.guard) watch(precondition.clause, reading);
    for (const Detectable& detectable : frame.detectables) watch(detectable.pattern, {frame.owner, true});
    for (const Step& step : frame.steps) {
      if (step.kind == StepKind::Call) {
        const auto [first, last] = javaBySignature_.equal_range(step.activity->signature);
        std::for_each(first, last, [&](const auto& version) { visitExternalCall(step, *version.second); });
      } else if (step.kind == StepKind::Delete) {
        program_.placesMayChange = true;
        addType(program_.deletedTypes, step.arguments.front()->type);
      } else {
        if (step.statement.isRelation()) readSlots(step.statement.left, reading);
        readSlots(step.statement.right, reading);
        program_.placesMayChange |= step.statement.left->member == model_.base.location;
      }
    }
  }

  void visit(const Activity& activity) {
    using enum ActivityKind;
    program_.broadcasts |= activity.kind == Broadcast;
    for (const ActivityKind kind : {Move, Put, CreateAgent, CreateArea, CreateObject}) {
      program_.placesMayChange |= activity.kind == kind;
    }
    for (const Detectable& detectable : activity.detectables) watch(detectable.pattern, {activity.owner, true});
    if (activity.kind == ActivityKind::CreateObject && activity.action != nullptr) {
      const Value action = activity.action->constant;
      program_.copiesObjects |= !action.isText() || model_.texts[action.text()] == "copy";
    }
    for (const Transfer& transfer : activity.about) {
      if (transfer.act != nullptr) {
        readAnything(false);
        continue;
      }
      const Clause& pattern = transfer.pattern;
      read(pattern, {activity.owner, false});
      const MemberId member = pattern.isRelation() ? pattern.relation : pattern.left->member;
      const Expr& subject = pattern.isRelation() ? *pattern.left : *pattern.left->left;
      if (subject.kind == ExprKind::AnyInstance) program_.members[member].indexes[0].bySubject = true;
      if (transfer.send) continue;
      program_.members[member].readers.inAllBeliefs = true;
      if (member != model_.base.location || isOnlyPartner(activity, subject)) continue;
      program_.anyoneReadsOthersPlaces = true;
      readPlaceOf(subject);
    }
  }

  static bool isOnlyPartner(const Activity& activity, const Expr& subject) {
    // A parameter could hold a list, whose members would then be asked about one another.
    return activity.with.size() == 1 && subject.kind == ExprKind::Constant &&
           activity.with.front()->constant == subject.constant;
  }

  void visitExternalCall(const Step& call, const Activity& activity) {
    const ExternalActivity* external = program_.externalsOf[activity.id];
    if (external == nullptr) return readAnything(activity.javaClass->kind != ExprKind::Constant);
    const bool readsNothing = external->reads == ExternalActivity::Reads::Nothing;
    // To retract a `contains` fact, it must find it.
    program_.members[model_.base.contains].readers.inFacts |= external->writes;
    program_.placesMayChange |= external->writes || !readsNothing;
    if (readsNothing) return;
    const std::size_t position = external->memberArgument;
    if (external->reads == ExternalActivity::Reads::Anything || position >= call.arguments.size() ||
        !call.arguments[position]->constant.isText()) {
      return readAnything(external->readsTimes);
    }
    const auto [first, last] = membersByName_.equal_range(call.arguments[position]->constant.text());
    for (auto named = first; named != last; ++named) {
      const MemberId member = named->second;
      read(*call.arguments[position], member, kAnyone);
      program_.members[member].timed |= external->readsTimes;
    }
  }

  void readAnything(bool withTimes) {
    program_.readsEverything = program_.placesMayChange = true;
    if (!withTimes) return;
    for (MemberPlan& member : program_.members) member.timed = true;
  }

  Program& program_;
  const Model& model_;
  std::multimap<std::uint32_t, const Activity*> javaBySignature_;  // one for each class
  std::multimap<TextId, MemberId> membersByName_;
};

}  // namespace

void findUsage(Program& program) { UsageFinder(program).find(); }

}  // namespace brahms

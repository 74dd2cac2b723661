#include "engine/plan/program.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <tuple>

#include "engine/replica.h"
#include "engine/state/instance.h"

namespace brahms {
namespace {

// The activities of one signature.
struct Versions {
  std::size_t count = 0;
  // One for each constant or parameter that gives any of them its priority.
  std::map<std::tuple<ExprKind, Register, std::uint64_t, ValueKind>, const Activity*> byPriority;

  void add(const Activity& activity) {
    static constexpr Expr kAbsent;
    const Expr& priority = activity.priority != nullptr ? *activity.priority : kAbsent;
    byPriority.try_emplace({priority.kind, priority.index, priority.constant.bits, priority.constant.kind}, &activity);
    ++count;
  }
};
using Overriders = std::map<std::uint32_t, Versions>;

// The priority that a call has whoever performs it, if there is just one.
std::optional<std::int64_t> fixedPriority(const Step& call, const Overriders& overriders) {
  std::optional<std::int64_t> fixed;
  for (const auto& [source, version] : overriders.at(call.activity->signature).byPriority) {
    Property priority = version->priority;
    if (priority != nullptr && priority->kind == ExprKind::Variable && priority->index >= version->inherited) {
      priority = call.arguments[priority->index - version->inherited];
    }
    if (priority != nullptr && priority->constant.kind != ValueKind::Integer) return std::nullopt;
    const std::int64_t value = priority == nullptr ? 0 : priority->constant.integer();
    if (fixed && *fixed != value) return std::nullopt;
    fixed = value;
  }
  return fixed;
}

void planPriority(FramePlan& plan, const Overriders& overriders) {
  if (const Expr* priority = plan.frame->priority) {
    plan.priorityVaries = priority->kind != ExprKind::Constant;
    plan.priority = priority->constant.integer();
    return;
  }
  for (const Step& step : plan.frame->steps) {
    if (step.kind != StepKind::Call) continue;
    const auto fixed = fixedPriority(step, overriders);
    plan.priorityVaries = plan.priorityVaries || !fixed;
    plan.priority = std::max(plan.priority, fixed.value_or(0));
  }
}

void planFrames(Program& program, const Overriders& overriders) {
  program.frames.reserve(program.model->frames.size());
  for (const Frame& frame : program.model->frames) {
    FramePlan& plan = program.frames.emplace_back();
    plan.frame = &frame;
    plan.guard = planGuard(frame.variables, frame.guard, frame.readsFacts, true);
    plan.guard.readsParameters = frame.inherited > 0;
    plan.steps = planSteps(program, frame);
    provideSources(program, plan.guard);
    for (Register reg = 0; reg < frame.variables.size(); ++reg) {
      if (frame.variables[reg].inGuard) plan.bound.push_back(reg);
    }
    planPriority(plan, overriders);
    plan.nameHash = hashText(program.model->texts[frame.name]);
    plan.hasMoments = std::ranges::any_of(frame.detectables, [](const auto& one) { return one.atPercent.has_value(); });
    plan.endsActivities = std::ranges::count(frame.detectables, DetectAction::EndActivity, &Detectable::action) > 0;
    plan.hasDetectables = !frame.detectables.empty();
    program.finishesConcernOthers |= std::ranges::any_of(plan.steps, &StepPlan::othersAtFinish);
    for (const Check& check : plan.guard.gate) {
      if (check.type.kind == TypeKind::Concept && check.target < 32) plan.boundConcepts |= 1U << check.target;
    }
    program.turnsConcernOthers |= plan.boundConcepts != 0 || std::ranges::any_of(plan.steps, &StepPlan::othersAtTurn);
    plan.hasOtherRegisters = plan.bound.size() < frame.variables.size();
    plan.startsOnce = !frame.repeat && plan.bound.empty();
    plan.newsAtFinish = plan.hasMoments ? kAwake | kMoments : kAwake;
    plan.newsAtEnd = frame.thought ? kToThink : kToChoose;
    plan.plain =
        plan.guard.sides.empty() && !plan.guard.main && !plan.priorityVaries && (frame.repeat || plan.bound.empty());
    if (plan.plain && frame.composite == nullptr) useNamedSlots(plan.guard);
    if (frame.composite != nullptr) {
      for (const Check& check : plan.guard.gate) {
        forEachOwnAttribute(check, [&](const Expr& own) {
          program.members[own.member].readByInnerGates[frame.readsFacts ? 1 : 0] = true;
        });
      }
    }
    for (const NamedSlot& slot : plan.guard.namedSlots) program.members[slot.member].inNamedSlots = true;
    program.mostRegisters = std::max(program.mostRegisters, static_cast<Register>(plan.guard.gateRegisters()));
  }
}

void planActivities(Program& program, const Overriders& overriders) {
  for (const Activity& activity : program.model->activities) {
    program.overridden.push_back(overriders.at(activity.signature).count > 1);
    const ExternalActivity* external = nullptr;
    if (activity.javaClass != nullptr && activity.javaClass->constant.isText()) {
      const auto found = program.externals.find(program.model->texts[activity.javaClass->constant.text()]);
      if (found != program.externals.end()) external = &found->second;
    }
    program.externalsOf.push_back(external);
  }
}

void planShapes(Program& program) {
  const Model& model = *program.model;
  program.composites.resize(model.activities.size());
  for (const Activity& activity : model.activities) {
    if (activity.kind != ActivityKind::Composite) continue;
    program.composites[activity.id] = makeCompositeSet(program, activity);
  }
  std::vector<std::array<const Shape*, 8>> made(model.definitions.size());
  program.shapeOf.reserve(model.concepts.size());
  for (const Concept& declared : model.concepts) {
    const Definition& definition = model.definitions[declared.definition];
    const auto make = [&](ConceptId self) {
      return &program.shapes.emplace_back(makeShape(program, definition, declared.kind,
                                                    {.reads = program.beliefsRead[declared.definition], .self = self}));
    };
    const Shape*& shape = made[declared.definition][static_cast<std::size_t>(declared.kind)];
    if (shape == nullptr) shape = make(kNoConcept);
    // Its beliefs about itself have cells already, so one that its own frames name cannot share their shape.
    const auto id = static_cast<ConceptId>(program.shapeOf.size());
    const auto subjectOf = [](const NamedCell& named) { return named.slot.subject; };
    program.shapeOf.push_back(std::ranges::binary_search(shape->namedCells, id, {}, subjectOf) ? make(id) : shape);
    if ((*model.sources)[declared.span.file].builtIn()) ++program.libraryConcepts;
  }
}

void forEachSource(GuardPlan& guard, const auto& visit) {
  const auto visitJoin = [&](JoinPlan& join) {
    for (Stage& stage : join.stages) visit(stage.source);
  };
  std::ranges::for_each(guard.sides, visitJoin);
  if (guard.main) visitJoin(*guard.main);
}

void provideEverySource(Program& program) {
  constexpr std::uint8_t kEveryTruth = 7;
  for (MemberPlan& member : program.members) {
    member.indexes.fill({.byValue = member.kind == MemberKind::Map ? std::uint8_t{0} : kEveryTruth, .bySubject = true});
  }
  for (const Frame& frame : program.model->frames) {
    for (const Variable& variable : frame.variables) {
      if (variable.inGuard && variable.type.kind == TypeKind::Concept) program.rangedTypes.add(variable.type);
    }
  }
}

void hashConstants(Program& program) {
  for (const Expr& expr : program.model->expressions) {
    if (!expr.constant.isText()) continue;
    const TextId text = expr.constant.text();
    if (program.textHashes.size() <= text) program.textHashes.resize(std::size_t{text} + 1);
    program.textHashes[text] = hashText(program.model->texts[text]);
  }
}

void findElaborateMembers(Program& program) {
  for (MemberId id = 0; id < program.members.size(); ++id) {
    MemberPlan& member = program.members[id];
    for (const std::size_t side : {0, 1}) {
      const Indexes& indexes = member.indexes[side];
      member.elaborate[side] = member.timed || indexes.byValue != 0 || indexes.bySubject ||
                               (side == 1 && id == program.model->base.location);
    }
  }
}

std::shared_ptr<const Program> planProgram(std::shared_ptr<const Model> model, ExternalActivities externals,
                                           bool forQuestions) {
  auto program = std::make_shared<Program>();
  program->model = std::move(model);
  program->externals = std::move(externals);
  program->onlyForQuestions = forQuestions;
  for (const Member& member : program->model->members) program->members.push_back({member.cell, member.kind});
  Overriders overriders;
  for (const Activity& activity : program->model->activities) overriders[activity.signature].add(activity);

  planActivities(*program, overriders);
  planFrames(*program, overriders);
  planDetectables(*program);
  hashConstants(*program);
  findUsage(*program);
  if (forQuestions) provideEverySource(*program);
  findElaborateMembers(*program);
  planShapes(*program);
  return program;
}

}  // namespace

std::uint64_t hashText(std::string_view text, std::uint64_t seed) {
  return XXH3_64bits_withSeed(text.data(), text.size(), seed);
}

std::span<const ConceptId> Program::conceptsNamed(std::string_view name) const {
  const auto nameOf = [this](ConceptId id) { return model->concepts[id].name; };
  const auto text = model->texts.find(name);
  if (!text) return {};
  std::call_once(sortedByName_, [&] {
    byName_.resize(model->concepts.size());
    std::iota(byName_.begin(), byName_.end(), 0);
    std::ranges::stable_sort(byName_, {}, nameOf);
  });
  return {std::ranges::lower_bound(byName_, *text, {}, nameOf), std::ranges::upper_bound(byName_, *text, {}, nameOf)};
}

void numberRangedTypes(const Program& program, GuardPlan& guard) {
  forEachSource(guard, [&](Source& source) {
    if (source.kind != Source::Kind::Instances) return;
    source.member = program.rangedTypes.numberOf(source.type);
  });
}

void provideSources(Program& program, GuardPlan& guard) {
  program.mostRegisters = std::max(program.mostRegisters, guard.registers);
  forEachSource(guard, [&](const Source& source) {
    if (source.kind == Source::Kind::Instances) return program.rangedTypes.add(source.type);
    Indexes& indexes = program.members[source.member].indexes[guard.readsFacts ? 1 : 0];
    if (source.kind == Source::Kind::Subjects) indexes.bySubject = true;
    if (source.kind == Source::Kind::SubjectsByValue) indexes.byValue = 1;
    if (source.kind == Source::Kind::SubjectsByObject) indexes.byValue |= truthBit(source.truth);
  });
  numberRangedTypes(program, guard);
}

std::shared_ptr<const Program> prepare(std::shared_ptr<const Model> model, ExternalActivities externals) {
  return planProgram(std::move(model), std::move(externals), false);
}

std::shared_ptr<const Program> prepareForQuestions(std::shared_ptr<const Model> model) {
  return planProgram(std::move(model), {}, true);
}

std::vector<const Activity*> missingExternals(const Program& program) {
  const Model& model = *program.model;
  std::vector<std::uint32_t> called;
  for (const Frame& frame : model.frames) {
    for (const Step& step : frame.steps) {
      if (step.kind == StepKind::Call) called.push_back(step.activity->signature);
    }
  }
  std::ranges::sort(called);
  std::vector<const Activity*> missing;
  for (const Activity& activity : model.activities) {
    if (activity.javaClass != nullptr && activity.javaClass->constant.isText() &&
        program.externalsOf[activity.id] == nullptr && std::ranges::binary_search(called, activity.signature)) {
      missing.push_back(&activity);
    }
  }
  return missing;
}

}  // namespace brahms

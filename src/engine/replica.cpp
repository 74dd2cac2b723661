#include "engine/replica.h"

#include <algorithm>

#include "engine/match/frame_memory.h"
#include "engine/world/creation.h"
#include "engine/world/start_up.h"

namespace brahms {
namespace {

// Gives the instances that these preconditions allow.
std::vector<Simulation::Instance> matchOnce(Run& run, Instance& actor, const Frame& frame,
                                            std::span<const Precondition> preconditions, std::span<const Value> given,
                                            bool firstOnly) {
  std::vector<Value> registers(frame.variables.size());
  std::ranges::copy(given, registers.begin());
  std::vector<Variable> variables = frame.variables;
  std::vector<Register> bound;
  for (Variable& variable : variables) variable.inGuard = false;
  for (const Precondition& precondition : preconditions) {
    forEachPart(precondition.clause, [&](const Expr& part) {
      if (part.kind != ExprKind::Variable || part.index < frame.inherited) return;
      variables[part.index].inGuard = registers[part.index].isNone();
      if (firstOnly) variables[part.index].quantifier = Quantifier::ForOne;
    });
  }
  for (Register reg = 0; reg < variables.size(); ++reg) {
    if (variables[reg].inGuard || !registers[reg].isNone()) bound.push_back(reg);
  }
  GuardPlan plan = planGuard(variables, preconditions, frame.readsFacts);
  numberRangedTypes(run.program, plan);

  std::vector<Simulation::Instance> instances;
  std::vector<Join*> sides(plan.sides.size());
  Join* main = nullptr;
  std::vector<Watch> watches(plan.watches);
  std::uint32_t watching = 0;
  {
    Tracker tracker(run, watches, watching, {});
    const Reader reader(run, &actor, registers.data(), plan.readsFacts, &tracker);
    if (reader.passes(plan.gate) && matchSides(reader, plan, sides)) {
      if (plan.main) refreshJoin(run, main, *plan.main, actor, registers.data(), true);
      instances = instancesOf(run, bound, registers, main);
    }
  }
  releaseWatches(run, watches.data(), watching);
  releaseSides(run, sides);
  releaseJoin(run, main);
  return instances;
}

}  // namespace

Replica::Replica(std::shared_ptr<const Program> program) : simulation_(std::move(program), {.keepEverything = true}) {}

Value Replica::addInstance(std::span<const ConceptId> parents, std::string_view name, std::uint32_t number) {
  Run& run = *simulation_.run_;
  run.creations = number - 1;
  std::vector<Instance*> types;
  for (const ConceptId parent : parents) types.push_back(run.instanceAt(parent));
  // Each kind of instance follows its kind of type.
  const auto kind = ConceptKind(static_cast<unsigned>(types.at(0)->shape->kind) | 1U);
  return addCreated(run, shapeFor(run, kind, types, kNoConcept), name).value();
}

void Replica::setExists(Value instance, bool exists) {
  Run& run = *simulation_.run_;
  if (std::exchange(run.instance(instance).deleted, !exists) == exists)
    countAsInstance(run, run.instance(instance), exists);
}

bool Replica::isInRange(Value value, Type type) const { return brahms::isInRange(*simulation_.run_, value, type); }

std::int64_t Replica::priorityOf(Value actor, const Frame& frame, std::span<const Value> registers) const {
  const Run& run = *simulation_.run_;
  return brahms::priorityOf(run, run.instance(actor), run.program.frames[frame.id], registers.data());
}

const Activity& Replica::versionOf(Value actor, const Step& call) const {
  return versionFor(*simulation_.run_, simulation_.run_->instance(actor), call);
}

std::optional<std::vector<Value>> Replica::firstMatch(Value actor, const Frame& frame,
                                                      std::span<const Precondition> preconditions,
                                                      std::span<const Value> given) {
  Run& run = *simulation_.run_;
  const auto found = matchOnce(run, run.instance(actor), frame, preconditions, given, true);
  if (found.empty()) return std::nullopt;
  std::vector<Value> values;
  for (const auto& variable : found.front()) values.push_back(variable.empty() ? Value() : variable.front());
  return values;
}

std::vector<Simulation::Instance> Replica::instances(Value actor, const Frame& frame, std::span<const Value> given) {
  Run& run = *simulation_.run_;
  return matchOnce(run, run.instance(actor), frame, frame.guard, given, false);
}

Value Replica::evaluate(Value actor, const Expr& expr, std::span<const Value> registers, bool inFacts) {
  Run& run = *simulation_.run_;
  std::vector<Value> scope(registers.begin(), registers.end());
  scope.resize(std::max<std::size_t>(scope.size(), run.program.mostRegisters));
  // With a tracker it reads as a guard does, in one store only.
  std::vector<Watch> watches(readsOf(&expr));
  std::uint32_t watching = 0;
  Value value;
  {
    Tracker tracker(run, watches, watching, {});
    value = Reader(run, &run.instance(actor), scope.data(), inFacts, &tracker).evaluate(expr);
  }
  releaseWatches(run, watches.data(), watching);
  return isPlain(value) ? value : Value();
}

}  // namespace brahms

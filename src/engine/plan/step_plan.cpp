#include "engine/plan/step_plan.h"

#include "engine/activities/properties.h"
#include "engine/plan/program.h"

namespace brahms {
namespace {

void planConclusion(const Frame& frame, StepPlan& step) {
  const Clause& statement = step.statement;
  step.way = StepPlan::Way::Conclude;
  step.target = operandFor(statement.left, false, false);
  const bool certain = step.beliefCertainty % 100 == 0 && (frame.thought || step.factCertainty % 100 == 0);
  if (!certain || statement.isRelation() || statement.comparison != Comparison::Equal ||
      step.target.form == Operand::Form::Other) {
    return;
  }
  const Type type = statement.left->type;
  const Expr& value = *statement.right;
  step.valueKind = type.kind == TypeKind::Concept && value.type == type ? ValueKind::Concept : usualKindOf(type);
  if (step.valueKind == ValueKind::None) return;
  step.makesBelief = step.beliefCertainty == 100;
  step.makesFact = step.factCertainty == 100 && !frame.thought;
  const bool sums =
      step.valueKind == ValueKind::Integer && (value.kind == ExprKind::Add || value.kind == ExprKind::Subtract);
  step.way = !sums ? StepPlan::Way::Set : value.kind == ExprKind::Add ? StepPlan::Way::Add : StepPlan::Way::Subtract;
  step.left = operandFor(sums ? value.left : &value, frame.readsFacts, false);
  step.right = operandFor(sums ? value.right : nullptr, frame.readsFacts, false);
}

void planCall(const Program& program, StepPlan& step) {
  const Activity& activity = *step.activity;
  step.way = StepPlan::Way::Call;
  if (activity.kind != ActivityKind::Primitive || activity.random != nullptr || activity.maxDuration == nullptr ||
      program.overridden[activity.id]) {
    return;
  }
  step.way = StepPlan::Way::Wait;
  step.left = operandFor(&inCallersTerms(*activity.maxDuration, activity, step), false, false);
}

// A bit for each of the first registers that the expression uses as a concept.
std::uint32_t conceptRegistersIn(const Expr* expr) {
  std::uint32_t registers = 0;
  forEachPart(expr, [&](const Expr& part) {
    const bool isOne = part.kind == ExprKind::Variable && part.type.kind == TypeKind::Concept;
    if (isOne && part.index < 32) registers |= 1U << part.index;
  });
  return registers;
}

std::uint32_t othersIn(const Step& step) {
  if (step.kind == StepKind::Conclude) {
    return conceptRegistersIn(step.statement.left) | conceptRegistersIn(step.statement.right);
  }
  if (callsWithoutEffect(step)) return 0;
  std::uint32_t others = 0;
  for (const Expr* argument : step.arguments) others |= conceptRegistersIn(argument);
  return others;
}

void findOthers(const Frame& frame, std::vector<StepPlan>& steps) {
  std::uint32_t detected = 0;
  for (const Detectable& one : frame.detectables) detected |= conceptRegistersIn(one.pattern.left);
  std::uint32_t untilNextCall = 0;
  for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
    const bool calls = step->kind == StepKind::Call;
    step->othersAtTurn = detected | (calls && step->activity->kind == ActivityKind::Move ? othersIn(*step) : 0);
    untilNextCall |= othersIn(*step);
    if (calls) step->othersAtFinish = std::exchange(untilNextCall, 0);
  }
}

}  // namespace

bool callsWithoutEffect(const Step& step) {
  return step.kind == StepKind::Call &&
         (step.activity->kind == ActivityKind::Primitive || step.activity->kind == ActivityKind::Composite);
}

std::vector<StepPlan> planSteps(const Program& program, const Frame& frame) {
  std::vector<StepPlan> steps;
  steps.reserve(frame.steps.size() + 1);
  for (const Step& original : frame.steps) {
    StepPlan& step = steps.emplace_back(StepPlan{original});
    step.original = &original;
    if (step.kind == StepKind::Conclude) planConclusion(frame, step);
    if (step.kind == StepKind::Call) planCall(program, step);
    if (step.kind == StepKind::Delete) step.way = StepPlan::Way::Delete;
  }
  findOthers(frame, steps);
  steps.emplace_back();
  return steps;
}

}  // namespace brahms

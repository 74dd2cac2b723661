#include <algorithm>

#include "engine/plan/program.h"

namespace brahms {
namespace {

// A detectable's whole condition as a guard, in which `<T>` and a relation's `?` are variables of their own.
class ConditionBuilder {
 public:
  ConditionBuilder(Program& program, const Detectable& detectable, std::vector<Variable> scope)
      : program_(program), variables_(std::move(scope)), scopeSize_(variables_.size()) {
    Clause& clause = condition_.clause;
    clause = detectable.pattern;
    clause.left = withoutAnyInstance(clause.left);
    if (clause.isRelation() && clause.right == nullptr) clause.right = hiddenVariable({TypeKind::Concept, kAnyKind});
    if (clause.left->type.kind == TypeKind::Map) clause.right = nullptr;
  }

  DetectablePlan build(bool acts, bool certain, std::initializer_list<bool> stores) {
    DetectablePlan plan;
    const Clause& clause = condition_.clause;
    const Expr* subject = clause.left->isSlot() ? clause.left->left : clause.left;
    for (const Expr* part : {subject, clause.left->right, clause.right}) {
      if (part == nullptr || part->kind != ExprKind::Variable || part->index >= scopeSize_) continue;
      if (!variables_[part->index].inGuard && std::ranges::count(plan.wildcards, part->index) == 0) {
        plan.wildcards.push_back(part->index);
      }
    }
    if (subject->kind == ExprKind::Variable && (subject->index >= scopeSize_ || !variables_[subject->index].inGuard)) {
      program_.members[clause.isRelation() ? clause.relation : clause.left->member].indexes[1].bySubject = true;
    }
    plan.worthKeeping = certain && subject->kind == ExprKind::Variable && subject->index >= scopeSize_ &&
                        !clause.isRelation() && clause.left->right == nullptr && plan.wildcards.empty();
    if (plan.worthKeeping) program_.members[clause.left->member].indexes[0].bySubject = true;
    plan.lookWatches = readsOf(clause.left) + (clause.isRelation() ? 1 : 0);
    if (!acts) return plan;
    for (const bool readsFacts : stores) {
      for (unsigned unbound = 0; unbound < 1U << plan.wildcards.size(); ++unbound) {
        GuardPlan guard = planFor(plan.wildcards, unbound, readsFacts);
        plan.conditionWatches = std::max(plan.conditionWatches, guard.watches);
        plan.conditions[readsFacts ? 1 : 0].push_back(std::move(guard));
      }
    }
    return plan;
  }

 private:
  const Expr* hiddenVariable(Type type) {
    const auto reg = static_cast<Register>(variables_.size());
    variables_.push_back({.type = type, .quantifier = Quantifier::ForOne, .inGuard = true});
    return &program_.hiddenExpressions.emplace_back(Expr{.kind = ExprKind::Variable, .index = reg, .type = type});
  }

  const Expr* withoutAnyInstance(const Expr* expr) {
    if (expr->kind == ExprKind::AnyInstance) return hiddenVariable(expr->type);
    if (expr->kind != ExprKind::Slot || expr->left->kind != ExprKind::AnyInstance) return expr;
    Expr slot = *expr;
    slot.left = hiddenVariable(expr->left->type);
    return &program_.hiddenExpressions.emplace_back(slot);
  }

  GuardPlan planFor(const std::vector<Register>& wildcards, unsigned unbound, bool readsFacts) {
    std::vector<Variable> variables = variables_;
    for (Register reg = 0; reg < scopeSize_; ++reg) {
      variables[reg].inGuard = false;
      variables[reg].quantifier = Quantifier::ForOne;
    }
    for (std::size_t i = 0; i < wildcards.size(); ++i) variables[wildcards[i]].inGuard = (unbound >> i & 1U) != 0;
    GuardPlan guard = planGuard(variables, {&condition_, 1}, readsFacts);
    provideSources(program_, guard);
    return guard;
  }

  Program& program_;
  std::vector<Variable> variables_;
  std::size_t scopeSize_;
  Precondition condition_;
};

}  // namespace

void planDetectables(Program& program) {
  const Model& model = *program.model;
  program.detectables.resize(model.detectableCount);
  const auto plan = [&](const Detectable& detectable, const std::vector<Variable>& scope,
                        std::initializer_list<bool> stores) {
    program.detectables[detectable.id] =
        ConditionBuilder(program, detectable, scope)
            .build(detectable.action != DetectAction::Continue, detectable.certainty == 100, stores);
  };
  for (const Frame& frame : model.frames) {
    for (const Detectable& detectable : frame.detectables) plan(detectable, frame.variables, {frame.readsFacts});
  }
  // A composite's detectables read the store of whichever frame calls it.
  for (const Activity& activity : model.activities) {
    const ConceptKind owner = model.concepts[activity.owner].kind;
    for (const Detectable& detectable : activity.detectables) {
      if (owner == ConceptKind::Group || owner == ConceptKind::Agent) {
        plan(detectable, activity.parameters, {false});
      } else {
        plan(detectable, activity.parameters, {false, true});
      }
    }
  }
}

}  // namespace brahms

#include "engine/plan/guard_plan.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace brahms {
namespace {

constexpr auto kNeverStored = ValueKind{0x7F};

using Pending = std::vector<const Precondition*>;

bool isLiteralUnknown(const Expr* expr) { return expr->kind == ExprKind::Constant && expr->constant.isUnknown(); }

bool isEquality(const Precondition& precondition) {
  const Clause& clause = precondition.clause;
  return !precondition.negated && !clause.isRelation() && clause.right != nullptr &&
         clause.comparison == Comparison::Equal;
}

constexpr std::uint16_t kindBits(auto... kinds) { return ((1U << static_cast<unsigned>(kinds)) | ...); }

Check testFor(const Precondition& precondition, bool inFacts, bool watchesOwn) {
  static constexpr std::array<std::uint8_t, 6> kOutcomes{kEqual,         kLess | kGreater, kLess,
                                                         kLess | kEqual, kGreater,         kGreater | kEqual};
  const Clause& clause = precondition.clause;
  Check check{.negated = precondition.negated,
              .left = operandFor(clause.left, inFacts, watchesOwn),
              .right = operandFor(clause.right, inFacts, watchesOwn),
              .relation = clause.relation,
              .truth = clause.truth};
  if (clause.right == nullptr) {
    check.kind = Check::Kind::Known;
  } else if (clause.isRelation()) {
    check.kind = Check::Kind::Related;
  } else {
    check.kind = Check::Kind::Compare;
    check.outcomes = kOutcomes[static_cast<std::size_t>(clause.comparison)];
    check.passing = precondition.negated ? check.outcomes ^ (kLess | kEqual | kGreater) : check.outcomes;
    check.kindsByBits = clause.comparison > Comparison::NotEqual
                            ? kindBits(ValueKind::Integer)
                            : kindBits(ValueKind::Boolean, ValueKind::Integer, ValueKind::Symbol, ValueKind::String,
                                       ValueKind::Concept);
    check.asksUnknown = isLiteralUnknown(clause.left) || isLiteralUnknown(clause.right);
  }
  return check;
}

std::uint32_t watchesForOne(const Check& check) {
  std::uint32_t watches = check.relation != kNoMember ? 1 : 0;
  for (const Operand* operand : {&check.left, &check.right}) {
    if (operand->form != Operand::Form::Direct) watches += readsOf(operand->expr);
  }
  return watches;
}

std::uint32_t watchesFor(const std::vector<Check>& checks) {
  return std::transform_reduce(checks.begin(), checks.end(), 0U, std::plus(), watchesForOne);
}

class GuardPlanner {
 public:
  GuardPlanner(std::span<const Variable> variables, bool readsFacts) : variables_(variables), readsFacts_(readsFacts) {
    for (const Variable& variable : variables) bound_.push_back(!variable.inGuard);
  }

  GuardPlan plan(std::span<const Precondition> guard, bool ofFrame) {
    GuardPlan plan{.registers = registers(), .readsFacts = readsFacts_};
    Pending pending;
    for (const Precondition& precondition : guard) pending.push_back(&precondition);
    watchesOwn_ = !ofFrame;
    plan.gate = takeChecks(pending);
    watchesOwn_ = true;
    plan.watches = watchesFor(plan.gate);
    plan.gateWatches = plan.watches > 0;
    plan.unwatchedChecks =
        static_cast<std::uint32_t>(std::ranges::find_if(plan.gate, watchesForOne) - plan.gate.begin());

    // The part numbered `registers()` is the main one.
    const std::vector<Register> partOf = findParts(pending);
    std::vector<Pending> parts(registers() + 1);
    for (const Precondition* precondition : pending) parts[partOf[firstFree(*precondition)]].push_back(precondition);
    const std::vector<bool> boundByGate = bound_;
    for (Register part = 0; part <= registers(); ++part) {
      std::vector<Register> outputs;
      for (Register reg = 0; reg < registers(); ++reg) {
        if (partOf[reg] == part && (!boundByGate[reg] || part == registers())) outputs.push_back(reg);
      }
      if (outputs.empty()) continue;
      JoinPlan join = planJoin(parts[part], std::move(outputs), boundByGate);
      if (!parts[part].empty())
        return {.gate = {Check{.left = operandFor(nullptr, false, false)}},
                .registers = registers(),
                .readsFacts = readsFacts_};
      ++plan.watches;
      if (part == registers()) {
        join.shared = false;
        plan.main = std::move(join);
      } else {
        plan.sides.push_back(std::move(join));
      }
    }
    return plan;
  }

 private:
  // Lower is likely to give fewer values.
  enum Rank : std::uint8_t {
    kObjects,
    kByVaryingValue,
    kByObject,
    kKeys,
    kByConstant,
    kSubjects,
    kKeysUnderNot,
    kInstances,
    kInstancesDespiteEquality,
    kNoSource
  };

  struct Candidate {
    Rank rank = kNoSource;
    Source source;
    const Precondition* settled = nullptr;  // holds for every value that the source gives
  };

  [[nodiscard]] Register registers() const { return static_cast<Register>(variables_.size()); }
  [[nodiscard]] bool isFree(const Expr* expr) const {
    return expr != nullptr && expr->kind == ExprKind::Variable && !bound_[expr->index];
  }
  [[nodiscard]] bool isBound(const Expr* expr) const {
    bool bound = true;
    forEachPart(expr, [&](const Expr& part) { bound = bound && !isFree(&part); });
    return bound;
  }
  [[nodiscard]] Register firstFree(const Precondition& precondition) const {
    Register first = registers();
    forEachPart(precondition.clause, [&](const Expr& part) {
      if (isFree(&part)) first = std::min(first, part.index);
    });
    return first;
  }

  std::optional<Check> checkFor(const Precondition& precondition) {
    const Clause& clause = precondition.clause;
    if (isBound(clause.left) && isBound(clause.right)) return testFor(precondition, readsFacts_, watchesOwn_);
    if (!isEquality(precondition)) return std::nullopt;
    for (const auto& [target, value] : {std::pair(clause.left, clause.right), std::pair(clause.right, clause.left)}) {
      if (!isFree(target) || !isBound(value)) continue;
      bound_[target->index] = true;
      const Type type = variables_[target->index].type;
      const ValueKind usual = usualKindOf(type);
      return Check{.kind = Check::Kind::Bind,
                   .usualKind = usual == ValueKind::None ? kNeverStored : usual,
                   .target = target->index,
                   .left = operandFor(value, readsFacts_, watchesOwn_),
                   .right = operandFor(nullptr, false, false),
                   .type = type};
    }
    return std::nullopt;
  }

  std::vector<Check> takeChecks(Pending& pending) {
    std::vector<Check> checks;
    const auto take = [&](const Precondition* precondition) {
      const auto check = checkFor(*precondition);
      if (check) checks.push_back(*check);
      return check.has_value();
    };
    while (std::erase_if(pending, take) > 0) {
    }
    return checks;
  }

  // Gives variables that meet in a precondition the same number.
  [[nodiscard]] std::vector<Register> findParts(const Pending& pending) const {
    std::vector<Register> partOf(registers());
    std::iota(partOf.begin(), partOf.end(), 0);
    const auto merge = [&](Register from, Register into) { std::ranges::replace(partOf, from, into); };
    for (const Precondition* precondition : pending) {
      const Register first = firstFree(*precondition);
      forEachPart(precondition->clause, [&](const Expr& part) {
        if (isFree(&part)) merge(partOf[part.index], partOf[first]);
      });
    }
    for (Register reg = 0; reg < registers(); ++reg) {
      if (variables_[reg].inGuard && variables_[reg].quantifier != Quantifier::ForOne) merge(partOf[reg], registers());
    }
    return partOf;
  }

  void offer(Candidate& best, Rank rank, const Expr* target, Source source, const Precondition* settled = nullptr) {
    if (!isFree(target) || rank >= best.rank) return;
    source.target = target->index;
    source.type = variables_[target->index].type;
    best = {rank, source, settled};
  }

  void offerSlots(Candidate& best, const Precondition& precondition) {
    forEachPart(precondition.clause, [&](const Expr& slot) {
      if (slot.kind != ExprKind::Slot) return;
      if (isBound(slot.left)) {
        offer(best, precondition.negated ? kKeysUnderNot : kKeys, slot.right,
              {.kind = Source::Kind::Entries, .member = slot.member, .operand = slot.left});
      } else if (!precondition.negated) {
        offer(best, kSubjects, slot.left, {.kind = Source::Kind::Subjects, .member = slot.member});
      }
    });
  }

  void offerRelation(Candidate& best, const Precondition& precondition) {
    const Clause& clause = precondition.clause;
    Source source{.member = clause.relation, .truth = clause.truth};
    if (isBound(clause.left)) {
      source.kind = Source::Kind::Entries;
      source.operand = clause.left;
      offer(best, kObjects, clause.right, source);
    } else if (clause.right != nullptr && isBound(clause.right)) {
      source.kind = Source::Kind::SubjectsByObject;
      source.operand = clause.right;
      offer(best, kByObject, clause.left, source, &precondition);
    } else {
      source.kind = Source::Kind::Subjects;
      offer(best, kSubjects, clause.left, source);
    }
  }

  void offerEquality(Candidate& best, const Precondition& precondition) {
    const Clause& clause = precondition.clause;
    for (const auto& [slot, value] : {std::pair(clause.left, clause.right), std::pair(clause.right, clause.left)}) {
      if (slot->kind != ExprKind::Slot || slot->right != nullptr || !isBound(value)) continue;
      offer(best, value->kind == ExprKind::Constant ? kByConstant : kByVaryingValue, slot->left,
            {.kind = Source::Kind::SubjectsByValue, .member = slot->member, .operand = value}, &precondition);
    }
  }

  // A variable that an equality can bind must wait for it: the value may be unknown, or deleted.
  void offerInstances(Candidate& best, const Pending& pending, const Precondition& precondition) {
    forEachPart(precondition.clause, [&](const Expr& part) {
      if (!isFree(&part) || variables_[part.index].type.kind != TypeKind::Concept) return;
      const auto isThis = [&](const Expr* side) { return isFree(side) && side->index == part.index; };
      const bool equated = std::ranges::any_of(pending, [&](const Precondition* other) {
        return isEquality(*other) && (isThis(other->clause.left) || isThis(other->clause.right));
      });
      offer(best, equated ? kInstancesDespiteEquality : kInstances, &part, {});
    });
  }

  Candidate bestSource(const Pending& pending) {
    Candidate best;
    for (const Precondition* precondition : pending) {
      offerSlots(best, *precondition);
      if (precondition->clause.isRelation() && !precondition->negated) offerRelation(best, *precondition);
      if (isEquality(*precondition)) offerEquality(best, *precondition);
    }
    if (best.rank != kNoSource) return best;
    for (const Precondition* precondition : pending) offerInstances(best, pending, *precondition);
    return best;
  }

  // Leaves in `pending` what it cannot bind.
  JoinPlan planJoin(Pending& pending, std::vector<Register> outputs, const std::vector<bool>& boundByGate) {
    JoinPlan join{.outputs = std::move(outputs), .registers = registers(), .readsFacts = readsFacts_};
    join.shared = readsFacts_;
    const auto use = [&](Register reg) {
      if (boundByGate[reg] && std::ranges::find(join.inputs, reg) == join.inputs.end()) join.inputs.push_back(reg);
    };
    for (const Register reg : join.outputs) {
      use(reg);
      const Quantifier quantifier = variables_[reg].quantifier;
      auto& sameKind = quantifier == Quantifier::ForEach      ? join.foreach
                       : quantifier == Quantifier::CollectAll ? join.collected
                                                              : join.forone;
      sameKind.push_back(reg);
    }
    for (const Precondition* precondition : pending) {
      forEachPart(precondition->clause, [&](const Expr& part) {
        if (part.kind == ExprKind::Current) join.shared = false;
        if (part.kind == ExprKind::Variable) use(part.index);
      });
    }
    join.reads.push_back(0);
    while (!pending.empty()) {
      const Candidate best = bestSource(pending);
      if (best.rank == kNoSource) break;
      bound_[best.source.target] = true;
      std::erase(pending, best.settled);
      Stage& stage = join.stages.emplace_back(Stage{best.source, takeChecks(pending)});
      stage.binds = std::ranges::count(stage.checks, Check::Kind::Bind, &Check::kind) > 0;
      join.reads.back() += readsOf(stage.source.operand);
      join.reads.push_back(watchesFor(stage.checks));
    }
    return join;
  }

  std::span<const Variable> variables_;
  bool readsFacts_;
  bool watchesOwn_ = true;
  std::vector<bool> bound_;
};

}  // namespace

GuardPlan planGuard(std::span<const Variable> variables, std::span<const Precondition> guard, bool readsFacts,
                    bool ofFrame) {
  return GuardPlanner(variables, readsFacts).plan(guard, ofFrame);
}

void useNamedSlots(GuardPlan& guard) {
  if (guard.readsFacts) return;
  const auto isFixed = [](const Operand& operand) {
    return operand.form == Operand::Form::Direct ||
           (operand.form == Operand::Form::Attribute && operand.expr->left->constant.isConcept() &&
            operand.expr->type.kind != TypeKind::Map);
  };
  for (const Check& check : guard.gate) {
    if (check.relation != kNoMember || !isFixed(check.left) || !isFixed(check.right)) return;
  }
  guard.gateWatches = false;
  guard.watches = 0;
  for (Check& check : guard.gate) {
    for (Operand* operand : {&check.left, &check.right}) {
      if (operand->form == Operand::Form::Direct) continue;
      const std::size_t offset = guard.gateRegisters() * sizeof(Value);
      guard.namedSlots.push_back({operand->expr->left->constant.bits, operand->member});
      *operand = {Operand::Form::Direct, Operand::kRegisters, kNoMember, offset, operand->expr};
    }
  }
}

}  // namespace brahms

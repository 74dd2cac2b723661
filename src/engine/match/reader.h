#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "engine/match/values.h"
#include "engine/state/store.h"

namespace brahms {

// Evaluates expressions and checks for one actor, in its beliefs or in the facts. With a tracker it watches what it
// reads. Without one it reads as a consequence does, and takes a belief where there is no fact.
// A result may also be none, a negation or a failure.
class Reader {
 public:
  Reader(Run& inRun, Instance* actor, Value* values, bool inFacts, Tracker* watching = nullptr)
      : run(inRun),
        tracker(watching),
        facts(inFacts),
        bases_{0, reinterpret_cast<std::uintptr_t>(values), reinterpret_cast<std::uintptr_t>(actor)} {}

  Run& run;
  Tracker* tracker;
  bool facts;

  [[nodiscard]] Instance* self() const { return reinterpret_cast<Instance*>(bases_[Operand::kActor]); }
  [[nodiscard]] Value* registers() const { return reinterpret_cast<Value*>(bases_[Operand::kRegisters]); }
  [[nodiscard]] Instance* holder() const { return facts ? nullptr : self(); }

  // What is at the operand's place, which for an Attribute is its subject.
  [[nodiscard, gnu::always_inline]] Value at(const Operand& operand) const {
    const std::uintptr_t place = bases_[operand.base] + operand.offset;
    return {*reinterpret_cast<const std::uint64_t*>(place),
            *reinterpret_cast<const ValueKind*>(place + offsetof(Value, kind))};
  }

  [[nodiscard, gnu::always_inline]] Value get(const Operand& operand) const {
    if (operand.form == Operand::Form::Direct) [[likely]]
      return at(operand);
    return getIndirect(operand);
  }

  // Binds registers as it goes.
  [[nodiscard, gnu::always_inline]] bool passes(std::span<const Check> checks) const {
    for (const Check& check : checks) {
      if (!passes(check)) return false;
    }
    return true;
  }

  [[nodiscard]] Value evaluate(const Expr& expr) const;
  [[nodiscard]] Value read(const Address& address) const;
  // The slot that an expression names; without a subject if the subject or the key has no usable value.
  [[nodiscard]] Address addressOf(const Expr& slot) const;

 private:
  [[nodiscard, gnu::noinline]] Value getIndirect(const Operand& operand) const;
  [[nodiscard, gnu::noinline]] bool bindUnalike(const Check& check, Value value) const;
  [[nodiscard, gnu::noinline]] bool holdsOtherwise(const Check& check, Value left) const;

  [[nodiscard, gnu::always_inline]] bool passes(const Check& check) const {
    const Value left = get(check.left);
    if (check.kind == Check::Kind::Compare) {
      const Value right = get(check.right);
      // Values of one kind are equal if their bits are, and for integers the bits also give the order.
      if (left.kind != right.kind || (check.kindsByBits >> (static_cast<unsigned>(left.kind) & 15U) & 1U) == 0 ||
          isNegation(left)) {
        return compare(run, check, left, right) != check.negated;
      }
      const int outcome =
          static_cast<int>(left.integer() >= right.integer()) + static_cast<int>(left.integer() > right.integer());
      return (check.passing >> outcome & 1U) != 0;
    }
    if (check.kind != Check::Kind::Bind) return holdsOtherwise(check, left) != check.negated;
    if (left.kind != check.usualKind) return bindUnalike(check, left);
    registers()[check.target] = left;
    return true;
  }

  std::array<std::uintptr_t, 3> bases_;
};

// A value as a map's key; none if it cannot be one.
inline Value asKey(Value value) {
  if (value.isText()) return Value::ofString(value.text());
  return value.kind == ValueKind::Integer ? value : Value();
}

}  // namespace brahms

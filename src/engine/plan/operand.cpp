#include "engine/plan/operand.h"

#include <cstddef>

#include "engine/state/instance.h"

namespace brahms {

static_assert(offsetof(Cell, bits) == offsetof(Value, bits) && offsetof(Cell, kind) == offsetof(Value, kind));
static_assert(offsetof(Instance, id) == offsetof(Value, bits) && offsetof(Instance, kind) == offsetof(Value, kind));

Operand operandFor(const Expr* expr, bool inFacts, bool watchesOwn) {
  using Form = Operand::Form;
  static constexpr Value kNothing;
  const auto absolute = [](const Value& value) { return reinterpret_cast<std::uintptr_t>(&value); };
  if (expr == nullptr) return {Form::Direct, Operand::kAbsolute, kNoMember, absolute(kNothing)};
  switch (expr->kind) {
    case ExprKind::Constant:
      return {Form::Direct, Operand::kAbsolute, kNoMember, absolute(expr->constant), expr};
    case ExprKind::Variable:
      return {Form::Direct, Operand::kRegisters, kNoMember, expr->index * sizeof(Value), expr};
    case ExprKind::Current:
      return {Form::Direct, Operand::kActor, kNoMember, 0, expr};
    case ExprKind::OwnAttribute:
      return {watchesOwn ? Form::Watched : Form::Direct, Operand::kActor, expr->member,
              sizeof(Instance) + (2 * std::size_t{expr->index} + (inFacts ? 1 : 0)) * sizeof(Cell), expr};
    default:
      break;
  }
  if (expr->kind == ExprKind::Slot && expr->right == nullptr) {
    const Operand subject = operandFor(expr->left, inFacts, true);
    if (subject.form == Form::Direct) return {Form::Attribute, subject.base, expr->member, subject.offset, expr};
  }
  return {Form::Other, Operand::kAbsolute, kNoMember, absolute(kNothing), expr};
}

std::uint32_t readsOf(const Expr* expr) {
  std::uint32_t reads = 0;
  forEachPart(expr, [&](const Expr& part) { reads += part.isSlot() ? 1 : 0; });
  return reads;
}

ValueKind usualKindOf(Type type) {
  switch (type.kind) {
    case TypeKind::Boolean:
      return ValueKind::Boolean;
    case TypeKind::Integer:
      return ValueKind::Integer;
    case TypeKind::Double:
      return ValueKind::Double;
    case TypeKind::Symbol:
      return ValueKind::Symbol;
    case TypeKind::String:
      return ValueKind::String;
    default:
      return ValueKind::None;
  }
}

}  // namespace brahms

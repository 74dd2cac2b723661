#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/plan/operand.h"
#include "model/frame.h"

namespace brahms {

// A precondition at the point where all that it reads is bound.
struct Check {
  enum class Kind : std::uint8_t { Compare, Bind, Known, Related, Never };

  Kind kind = Kind::Never;
  bool negated = false;
  // Compare
  std::uint8_t outcomes = 0;      // a bit for each of less, equal and greater for which the comparison holds
  std::uint8_t passing = 0;       // the same, after `negated`
  std::uint16_t kindsByBits = 0;  // a bit for each kind of value whose bits decide the outcome
  bool asksUnknown = false;       // one side is the literal `unknown`
  // Bind: the target takes the value of `left`
  ValueKind usualKind = ValueKind::None;
  Register target = 0;
  Operand left;
  Operand right;
  Type type;
  // Known and Related
  MemberId relation = kNoMember;
  Value truth;
};

// Those that are whole operands, and so read directly.
void forEachOwnAttribute(const Check& check, const auto& visit) {
  for (const Operand* operand : {&check.left, &check.right}) {
    if (operand->expr != nullptr && operand->expr->kind == ExprKind::OwnAttribute) visit(*operand->expr);
  }
}

inline constexpr std::uint8_t kLess = 1;
inline constexpr std::uint8_t kEqual = 2;
inline constexpr std::uint8_t kGreater = 4;

// Where a variable that ranges gets its values.
struct Source {
  enum class Kind : std::uint8_t {
    Entries,           // the keys or objects of `operand`'s map or relation
    SubjectsByValue,   // those whose attribute equals `operand`
    SubjectsByObject,  // those related to `operand` with `truth`
    Subjects,          // those with any statement on the member
    Instances,
  };

  Kind kind = Kind::Instances;
  Register target = 0;
  Type type;
  MemberId member = kNoMember;  // Instances: the type's number in Program::rangedTypes
  const Expr* operand = nullptr;
  Value truth;
};

struct Stage {
  Source source;
  std::vector<Check> checks;
  bool binds = false;  // some check does
};

// Nested loops over variables that depend on one another.
struct JoinPlan {
  std::vector<Stage> stages;
  std::vector<Register> inputs;   // bound before the join
  std::vector<Register> outputs;  // as declared, which is how matches are ordered
  std::vector<Register> foreach;
  std::vector<Register> forone;
  std::vector<Register> collected;
  std::vector<std::uint32_t> reads;  // how many cells a token may read, by its depth
  Register registers = 0;
  bool readsFacts = false;
  bool shared = false;  // reads only facts and not `current`, so one copy serves all actors with equal inputs
};

// An attribute of a concept that a guard names, such as a clock's time.
struct NamedSlot {
  std::uint64_t subject;
  MemberId member;

  friend auto operator<=>(const NamedSlot&, const NamedSlot&) = default;
};

// A guard is split into parts that are kept up to date separately, so that a change costs only what it concerns and
// independent variables are never multiplied out.
struct GuardPlan {
  std::vector<Check> gate;       // needs no search; most guards have nothing else
  std::vector<JoinPlan> sides;   // forone variables only: just the first match matters
  bool gateWatches = true;       // else it reads only the actor's own cells
  std::optional<JoinPlan> main;  // all foreach and collectall variables, and what depends on them
  Register registers = 0;
  bool readsFacts = false;
  bool readsParameters = false;       // perhaps
  std::uint32_t unwatchedChecks = 0;  // how many at the start of the gate need no watches
  std::uint32_t watches = 0;          // the most that the gate and the joins' signals need
  std::vector<NamedSlot> namedSlots;  // see `useNamedSlots`

  [[nodiscard]] std::size_t gateRegisters() const { return registers + namedSlots.size(); }
};

// Binds the variables that are marked `inGuard`; the others already have their values.
// A frame's gate need not watch the actor's own cells: see CellReaders.
GuardPlan planGuard(std::span<const Variable> variables, std::span<const Precondition> guard, bool readsFacts,
                    bool ofFrame = false);

// For an outermost guard that is only a gate. If all that it would watch is beliefs about named slots, it always reads
// the same ones. They then get fixed cells in the actor, which are copied into further registers at each look.
void useNamedSlots(GuardPlan& guard);

}  // namespace brahms

#pragma once

#include <cstdint>

#include "model/expression.h"

namespace brahms {

// An expression, prepared so that the usual ones cost a load: constants, registers, `current` and the actor's own cells
// all keep their bits and their kind as a Value does, each at a known distance from one of three bases.
struct Operand {
  enum Base : std::uint8_t { kAbsolute, kRegisters, kActor };
  enum class Form : std::uint8_t {
    Direct,
    Watched,    // an own cell that the reader must watch
    Attribute,  // `member` of the concept that is there
    Other,      // walk `expr`
  };

  Form form = Form::Other;
  Base base = kAbsolute;
  MemberId member = kNoMember;
  std::uintptr_t offset = 0;
  const Expr* expr = nullptr;
};

// `expr` may be absent.
Operand operandFor(const Expr* expr, bool inFacts, bool watchesOwn);

// The most cells that evaluating it reads.
std::uint32_t readsOf(const Expr* expr);

// The kind of the values that a type takes as they are; none for those that need a closer look.
ValueKind usualKindOf(Type type);

}  // namespace brahms

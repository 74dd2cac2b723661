#pragma once

#include <cstdint>

#include "model/arithmetic.h"
#include "support/value.h"

namespace brahms {

// Inside the engine a Value can be three more things, so that one test of its kind picks out the usual case.
// What a slot holds after `!=`:
constexpr Value negation(Value value) { return {value.bits, ValueKind(static_cast<unsigned>(value.kind) | 0x80U)}; }
constexpr bool isNegation(Value value) { return (static_cast<unsigned>(value.kind) & 0x80U) != 0; }
constexpr Value withoutNegation(Value value) {
  return {value.bits, ValueKind(static_cast<unsigned>(value.kind) & 0x7FU)};
}
// A map or relation with `bits` entries:
inline constexpr auto kCollection = ValueKind{0x20};
// No value, but only a place for watches:
inline constexpr auto kSignal = ValueKind{0x21};
// And arithmetic that failed: see kFailure.

// One that a slot can hold after `=`.
constexpr bool isPlain(Value value) { return value.kind >= ValueKind::Unknown && value.kind <= ValueKind::Concept; }

// The place of one statement, which may be empty. It never moves.
struct Cell {
  static constexpr std::uint8_t kInNode = 1;       // else one of an instance's own cells
  static constexpr std::uint8_t kReadByGate = 2;   // see Shape::readers
  static constexpr std::uint8_t kElaborate = 4;    // a change concerns an index, or more
  static constexpr std::uint8_t kReadByValue = 8;  // see Shape::readersByValue
  static constexpr std::uint8_t kWatched = 16;
  static constexpr std::uint8_t kHasAudience = 32;  // `watchers` is a list, and not one Watch
  static constexpr std::uint8_t kInFacts = 64;      // only for a node without a parent

  std::uint64_t bits = 0;
  ValueKind kind = ValueKind::None;
  std::uint8_t flags = 0;
  // An address has 48 bits. While nothing watches one of an instance's own cells, the low part is its number.
  std::uint16_t watchersHigh = 0;
  std::uint32_t watchersLow = 0;

  [[nodiscard]] bool watched() const { return (flags & kWatched) != 0; }
  [[nodiscard]] void* watchers() const {
    return reinterpret_cast<void*>(std::uintptr_t{watchersHigh} << 32 | watchersLow);
  }
  void setWatchers(void* address) {
    watchersHigh = static_cast<std::uint16_t>(reinterpret_cast<std::uintptr_t>(address) >> 32);
    watchersLow = static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(address));
  }
  [[nodiscard]] Value value() const { return {bits, kind}; }
  [[nodiscard]] bool empty() const { return kind == ValueKind::None; }
  void set(Value value) {
    bits = value.bits;
    kind = value.kind;
  }
};

enum class WatcherKind : std::uint8_t {
  Frame,      // a Level, for the gate in one slot
  Token,      // for its checks
  Source,     // a Token, for the values of the next variable
  Look,       // a Detector, for the facts that it copies
  Condition,  // a Detector, for its whole condition
  Beliefs,    // a Detector that is worth keeping, for the beliefs that it has made
};

struct Watcher {
  void* object = nullptr;
  WatcherKind kind : 8 = WatcherKind::Frame;
  std::uint32_t slot : 24 = 0;
};

// Says that something must be looked at again when a cell changes. It lies with its watcher.
struct Watch : Watcher {
  std::uint32_t place = 0;  // in the cell's audience, or without one the cell's number
  Cell* cell = nullptr;
};

}  // namespace brahms

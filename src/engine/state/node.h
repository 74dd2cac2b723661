#pragma once

#include "engine/state/cell.h"
#include "engine/state/key_table.h"
#include "model/expression.h"

namespace brahms {

struct Instance;

// A statement without a fixed cell, a collection, or an item of one. An empty node lasts while something watches it.
struct Node {
  Cell cell;
  Key key;
  Instance* owner = nullptr;
  Node* parent = nullptr;
  KeyTable<Node> items;
};

// What a node that has no parent is for. The Value in its key is in brackets.
enum class Role : std::uint8_t {
  Slot,       // (subject) an attribute, or a map's or relation's entries
  ByValue,    // (value or object) the subjects that have it; for a relation, with `is true`
  ByFalse,    // (object) the same with `is false`
  ByUnknown,  // (object) and with `is unknown`
  Subjects,   // those with a statement on the member
  Instances,  // of a type

};

constexpr Key keyOf(Role role, MemberId member, Value value = {}) {
  return {value.bits, member << 7 | static_cast<std::uint32_t>(role) << 4 | static_cast<std::uint32_t>(value.kind)};
}
constexpr Value valueOf(Key key) { return {key.bits, ValueKind(key.tag & 15)}; }
constexpr Role roleOf(Key key) { return Role(key.tag >> 4 & 7); }
constexpr MemberId memberOf(Key key) { return key.tag >> 7; }

inline Node& nodeOf(Cell& cell) { return *reinterpret_cast<Node*>(&cell); }

}  // namespace brahms

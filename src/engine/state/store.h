#pragma once

#include <algorithm>
#include <vector>

#include "engine/state/run.h"
#include "engine/state/watch.h"

namespace brahms {

// Beliefs and facts. A null holder is the world.

struct Address {
  Value subject;
  MemberId member = kNoMember;
  Value key;  // text as a string
};

// Where nodes without a parent are.
struct Home {
  Instance& owner;
  bool ofFacts;

  [[nodiscard]] KeyTable<Node>& table() const { return ofFacts ? owner.facts : owner.beliefs; }
};

inline Home homeOf(Run& run, Instance* holder, Value about = {}) {
  if (holder != nullptr) return {*holder, false};
  return {about.isConcept() ? run.instance(about) : run.world, true};
}

inline Cell* namedCell(Instance& holder, Value subject, MemberId member) {
  const auto& named = holder.shape->namedCells;
  const auto found = std::ranges::lower_bound(named, NamedSlot{subject.bits, member}, {}, &NamedCell::slot);
  return found != named.end() && found->slot == NamedSlot{subject.bits, member} ? holder.cells() + found->cell
                                                                                : nullptr;
}

// Facts about an instance's attributes, and its beliefs about them, have fixed cells. So have Shape::namedCells.
[[gnu::always_inline]] inline Cell* fixedCell(const Run& run, Instance* holder, Value subject, MemberId member) {
  const MemberPlan& plan = run.program.members[member];
  if (holder == nullptr || holder->id == subject.bits) {
    Instance& owner = holder != nullptr ? *holder : run.instance(subject);
    if (owner.shape->hasCell(plan.cell, member)) return owner.cells() + 2 * plan.cell + (holder == nullptr ? 1 : 0);
  }
  return holder != nullptr && plan.inNamedSlots ? namedCell(*holder, subject, member) : nullptr;
}

Node& addNode(Run& run, Home home, Key key);
Node& addItem(Run& run, Node& parent, Key key);

// An empty node must be watched or filled at once, or it would never go.
inline Node& nodeAt(Run& run, Home home, Key key) {
  Node* node = home.table().find(key);
  return node != nullptr ? *node : addNode(run, home, key);
}

inline Node& itemAt(Run& run, Node& parent, Key key) {
  Node* node = parent.items.find(key);
  return node != nullptr ? *node : addItem(run, parent, key);
}

inline Node* findSlot(Run& run, Instance* holder, Value subject, MemberId member) {
  return homeOf(run, holder, subject).table().find(keyOf(Role::Slot, member, subject));
}

inline Cell* findCell(Run& run, Instance* holder, const Address& address) {
  if (Cell* cell = fixedCell(run, holder, address.subject, address.member)) return cell;
  Node* node = findSlot(run, holder, address.subject, address.member);
  if (node != nullptr && !address.key.isNone()) node = node->items.find(keyOf(address.key));
  return node == nullptr ? nullptr : &node->cell;
}

inline Cell& cellAt(Run& run, Instance* holder, const Address& address) {
  if (Cell* cell = fixedCell(run, holder, address.subject, address.member)) return *cell;
  Node& slot = nodeAt(run, homeOf(run, holder, address.subject), keyOf(Role::Slot, address.member, address.subject));
  return address.key.isNone() ? slot.cell : itemAt(run, slot, keyOf(address.key)).cell;
}

inline Value lookUp(Run& run, Instance* holder, const Address& address) {
  const Cell* cell = findCell(run, holder, address);
  return cell == nullptr ? Value() : cell->value();
}

// The index of the subjects that have an attribute's value, or a relation's object with a truth value.
inline Key indexKey(MemberId member, Value value, Value truth = Value::ofBoolean(true)) {
  return keyOf(Role(static_cast<unsigned>(Role::ByValue) + truthNumber(truth)), member, value);
}

// Frees a node, and then its parent, if nothing is left in it or watches it.
void prune(Run& run, Node& node);

// Counts an item in or out of an index.
void countInIndex(Run& run, Home home, Key index, Key item, bool in);

// The value may be a negation.
void store(Run& run, Instance* holder, const Address& address, Value value);
void remove(Run& run, Instance* holder, const Address& address);

inline void store(Run& run, Instance* holder, const Statement& statement) {
  store(run, holder, {statement.subject, statement.member, statement.key},
        statement.negated ? negation(statement.value) : statement.value);
}

inline Statement statementOf(const Address& address, Value value) {
  return {address.subject, address.member, address.key, withoutNegation(value), isNegation(value)};
}

inline Address addressOf(const Statement& statement) { return {statement.subject, statement.member, statement.key}; }

// A statement from outside the engine, with its key in the stored form. Throws std::invalid_argument if it has not the
// form that its member takes.
Statement wellFormed(const Run& run, Statement statement);

inline Key addressKey(const void* object) { return {reinterpret_cast<std::uintptr_t>(object), 0}; }

void forgetTimeOf(Run& run, const Cell& cell);

// These return the news for the actor.
[[gnu::noinline]] std::uint8_t markInnerReaders(Instance& actor, std::size_t cell);

[[gnu::always_inline]] inline std::uint8_t markGateReaders(Instance& actor, const Cell& cell) {
  const CellReaders* all = actor.shape->readers.data();
  const CellReaders* readers = all + (&cell - actor.cells());
  const std::uint8_t news = readers->news;
  actor.root->words()[readers->word].stale |= readers->mask;
  while (readers->more != 0) [[unlikely]] {
      readers = all + readers->more;
      actor.root->words()[readers->word].stale |= readers->mask;
    }
  if (actor.top != actor.root || actor.root->suspended != nullptr) {
    return news | markInnerReaders(actor, static_cast<std::size_t>(&cell - actor.cells()));
  }
  return news;
}

[[gnu::noinline]] void storeAttribute(Run& run, Instance* holder, Value subject, MemberId member, Value value);

// The short way for an actor that is awake to store in one of its own cells.
[[gnu::always_inline]] inline void storeOwn(Run& run, Instance& actor, Cell& cell, MemberId member, bool fact,
                                            Value value) {
  if (((cell.flags | run.elaborateStores) & (Cell::kElaborate | Cell::kWatched)) != 0) {
    return storeAttribute(run, fact ? nullptr : &actor, actor.value(), member, value);
  }
  if (cell.value() == value) return;
  cell.set(value);
  if ((cell.flags & Cell::kReadByGate) != 0) actor.news |= markGateReaders(actor, cell);
}

}  // namespace brahms

#include "engine/state/store.h"

#include <stdexcept>

#include "engine/match/availability.h"
#include "engine/match/values.h"
#include "engine/state/mentions.h"
#include "engine/world/holding.h"
#include "engine/world/places.h"

namespace brahms {
namespace {

// Returns whether the slot as a whole has appeared or gone.
bool updateCollection(Run& run, Cell& collection, const Address& address, Value before, Value after) {
  if (!after.isNone()) notify(run, collection, Change::Stored, address.subject, address.key);
  if (before.isNone() == after.isNone()) return false;
  const std::uint64_t count = after.isNone() ? collection.bits - 1 : collection.bits + 1;
  collection.set(count == 0 ? Value() : Value{count, kCollection});
  notify(run, collection, after.isNone() ? Change::Removed : Change::Added, address.key);
  return count == (after.isNone() ? 0 : 1);
}

void indexByValue(Run& run, Instance* holder, const Address& address, Value value, bool in) {
  if (!isPlain(value)) return;
  const MemberPlan& member = run.program.members[address.member];
  const bool relation = member.kind == MemberKind::Relation;
  if (relation && (member.indexes[holder == nullptr ? 1 : 0].byValue & truthBit(value)) == 0) return;
  const Value under = relation ? address.key : canonical(value);
  countInIndex(run, homeOf(run, holder, under),
               relation ? indexKey(address.member, under, value) : indexKey(address.member, under),
               keyOf(address.subject), in);
}

void indexBySubject(Run& run, Instance* holder, const Address& address, bool slotCameOrWent, Value after) {
  const Home home = homeOf(run, holder);
  const Key index = keyOf(Role::Subjects, address.member);
  if (slotCameOrWent && !after.isNone()) countInIndex(run, home, index, keyOf(address.subject), true);
  notify(run, home.table().find(index)->cell, Change::Stored, address.subject, address.key);
  if (slotCameOrWent && after.isNone()) countInIndex(run, home, index, keyOf(address.subject), false);
}

void markReadersOfValue(Run& run, Instance& actor, const Cell& cell, Value value) {
  value = canonical(value);
  const auto [first, last] = actor.shape->readersByValue.equal_range({&cell - actor.cells(), value.kind, value.bits});
  for (auto reader = first; reader != last; ++reader) markStale(run, *actor.root, reader->second);
}

void followHolding(Run& run, const Address& fact, Value truth) {
  if (fact.member != run.model.base.contains) return;
  setHeld(run, run.instance(fact.subject), run.instance(fact.key), truth.isTrue());
}

void keepTimeOf(Run& run, const Cell& cell) {
  if (MadeAt* made = run.madeAt.find(addressKey(&cell))) {
    made->time = run.now;
  } else if (run.now != 0) {
    run.madeAt.insert(run.arena, *run.arena.make<MadeAt>(addressKey(&cell), run.now));
  }
}

[[gnu::always_inline]] inline void setCell(Run& run, Instance* holder, Value subject, Cell& cell, Value after) {
  cell.set(after);
  if ((cell.flags & Cell::kReadByGate) != 0) {
    Instance& owner = holder != nullptr ? *holder : run.instance(subject);
    if (const std::uint8_t news = markGateReaders(owner, cell)) run.wake(owner, news);
  }
  notify(run, cell);
}

void change(Run& run, Instance* holder, const Address& address, Cell& cell, Value after) {
  const Value before = cell.value();
  setCell(run, holder, address.subject, cell, after);
  const bool slotCameOrWent = address.key.isNone()
                                  ? before.isNone() != after.isNone()
                                  : updateCollection(run, nodeOf(cell).parent->cell, address, before, after);
  if ((cell.flags & Cell::kReadByValue) != 0) {
    for (const Value value : {before, after}) markReadersOfValue(run, run.instance(address.subject), cell, value);
  }
  const MemberPlan& member = run.program.members[address.member];
  const Indexes& indexes = member.indexes[holder == nullptr ? 1 : 0];
  if (indexes.byValue != 0) {
    indexByValue(run, holder, address, before, false);
    indexByValue(run, holder, address, after, true);
  }
  if (indexes.bySubject) indexBySubject(run, holder, address, slotCameOrWent, after);
  if (run.notesMentions && !after.isNone()) {
    if (slotCameOrWent && holder != nullptr && holder->id != address.subject.bits)
      noteMention(run, holder, address, address.subject);
    if (before.isNone()) noteMention(run, holder, address, address.key);
    noteMention(run, holder, address, withoutNegation(after));
  }
  if (member.timed) after.isNone() ? forgetTimeOf(run, cell) : keepTimeOf(run, cell);
  if (holder == nullptr && address.member == run.model.base.location) {
    updateOccupants(run, run.instance(address.subject), before, after);
  }

  if (!run.observed) return;
  const Value who = holder != nullptr ? holder->value() : kWorld;
  const Statement statement = statementOf(address, after.isNone() ? before : after);
  run.tell([&](Observer& observer) {
    after.isNone() ? observer.removed(who, statement, run.cause) : observer.stored(who, statement, run.cause);
  });
}

}  // namespace

std::uint8_t markInnerReaders(Instance& actor, std::size_t cell) {
  std::uint8_t news = 0;
  for (Level* level = actor.root; level != nullptr; level = level->inner()) {
    if (level->suspended != nullptr) level->changedCells |= CellReaders::bitFor(cell);
    const auto& all = level->set->readers;
    auto readers = std::ranges::lower_bound(all, cell, {}, &InnerReaders::cell);
    for (; readers != all.end() && readers->cell == cell; ++readers) {
      level->words()[readers->word].stale |= readers->mask;
      news |= readers->news;
    }
  }
  return news;
}

Node& addNode(Run& run, Home home, Key key) {
  OwnMemory memory = run.memoryOf(home.owner);
  const std::uint8_t flags = home.ofFacts ? Cell::kInNode | Cell::kInFacts : Cell::kInNode;
  Node& node = *memory.make<Node>(Cell{.flags = flags}, key, &home.owner);
  home.table().insert(memory, node);
  return node;
}

Node& addItem(Run& run, Node& parent, Key key) {
  OwnMemory memory = run.memoryOf(*parent.owner);
  Node& node = *memory.make<Node>(Cell{.flags = Cell::kInNode}, key, parent.owner, &parent);
  parent.items.insert(memory, node);
  return node;
}

void prune(Run& run, Node& node) {
  OwnMemory memory = run.memoryOf(*node.owner);
  for (Node* next = &node; next != nullptr && next->cell.empty() && !next->cell.watched() && next->items.empty();) {
    const Home home{*next->owner, (next->cell.flags & Cell::kInFacts) != 0};
    (next->parent != nullptr ? next->parent->items : home.table()).erase(memory, *next);
    memory.destroy(std::exchange(next, next->parent));
  }
}

void countInIndex(Run& run, Home home, Key index, Key item, bool in) {
  Node& collection = nodeAt(run, home, index);
  Node& entry = itemAt(run, collection, item);
  const std::uint64_t count = in ? entry.cell.bits + 1 : entry.cell.bits - 1;
  entry.cell.set(count == 0 ? Value() : Value{count, kCollection});
  if (count == (in ? 1 : 0)) notify(run, collection.cell, in ? Change::Added : Change::Removed, valueOf(item));
  if (count == 0) prune(run, entry);
}

Statement wellFormed(const Run& run, Statement statement) {
  const MemberKind kind = run.model.members.at(statement.member).kind;
  const Value key = statement.key = canonical(statement.key);
  const Value value = statement.value;
  const bool isTruth = !statement.negated && (value.isUnknown() || value.kind == ValueKind::Boolean);
  const bool fits = kind == MemberKind::Attribute ? key.isNone()
                    : kind == MemberKind::Map     ? key.isText() || key.kind == ValueKind::Integer
                                                  : key.isConcept() && isTruth;
  if (!fits || !statement.subject.isConcept() || !isPlain(value)) {
    throw std::invalid_argument("the statement does not have the form that its member takes");
  }
  return statement;
}

void forgetTimeOf(Run& run, const Cell& cell) {
  if (MadeAt* made = run.madeAt.find(addressKey(&cell))) {
    run.madeAt.erase(run.arena, *made);
    run.arena.destroy(made);
  }
}

void store(Run& run, Instance* holder, const Address& address, Value value) {
  if (address.key.isNone()) return storeAttribute(run, holder, address.subject, address.member, value);
  if (holder == nullptr) followHolding(run, address, value);
  if (!run.isKept(holder, address.member)) return;
  Cell& cell = cellAt(run, holder, address);
  if (cell.value() != value) change(run, holder, address, cell, value);
}

void storeAttribute(Run& run, Instance* holder, Value subject, MemberId member, Value value) {
  Cell* cell = fixedCell(run, holder, subject, member);
  bool elaborate = run.observed;
  if (cell != nullptr) {
    elaborate = elaborate || (cell->flags & Cell::kElaborate) != 0;
  } else {
    if (!run.isKept(holder, member)) return;
    cell = &nodeAt(run, homeOf(run, holder, subject), keyOf(Role::Slot, member, subject)).cell;
    elaborate = elaborate || run.notesMentions || run.program.members[member].elaborate[holder == nullptr ? 1 : 0];
  }
  if (cell->value() == value) return;
  elaborate ? change(run, holder, {subject, member}, *cell, value) : setCell(run, holder, subject, *cell, value);
}

void remove(Run& run, Instance* holder, const Address& address) {
  if (holder == nullptr) followHolding(run, address, {});
  Cell* cell = findCell(run, holder, address);
  if (cell == nullptr || cell->empty()) return;
  change(run, holder, address, *cell, {});
  if ((cell->flags & Cell::kInNode) != 0) prune(run, nodeOf(*cell));
}

}  // namespace brahms

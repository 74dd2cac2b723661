#include "engine/state/listing.h"

#include <algorithm>

#include "engine/match/values.h"

namespace brahms {
namespace {

void listNode(const Node& slot, std::vector<Statement>& out) {
  const Address address{valueOf(slot.key), memberOf(slot.key)};
  if (slot.cell.kind != kCollection) {
    if (!slot.cell.empty()) out.push_back(statementOf(address, slot.cell.value()));
    return;
  }
  slot.items.forEach([&](const Node& entry) {
    if (entry.cell.empty()) return;
    out.push_back(statementOf({address.subject, address.member, valueOf(entry.key)}, entry.cell.value()));
  });
}

void listFixedCells(Instance& owner, bool facts, std::vector<Statement>& out) {
  const auto& memberAt = owner.shape->memberAt;
  for (std::size_t number = 0; number < memberAt.size(); ++number) {
    const Cell& cell = owner.cells()[2 * number + (facts ? 1 : 0)];
    if (!cell.empty()) out.push_back(statementOf({owner.value(), memberAt[number]}, cell.value()));
  }
}

void listNamedCells(Instance& holder, Value subject, MemberId member, std::vector<Statement>& out) {
  for (const auto& [slot, number] : holder.shape->namedCells) {
    const Address address{Value::ofConcept(slot.subject), slot.member};
    const Cell& cell = holder.cells()[number];
    const bool wanted =
        (subject.isNone() || subject == address.subject) && (member == kNoMember || member == slot.member);
    if (wanted && !cell.empty()) out.push_back(statementOf(address, cell.value()));
  }
}

void listFactsAbout(Instance& subject, std::vector<Statement>& out) {
  listFixedCells(subject, true, out);
  subject.facts.forEach([&](const Node& node) {
    if (roleOf(node.key) == Role::Slot) listNode(node, out);
  });
}

void listOnMember(Run& run, Instance* holder, MemberId member, std::vector<Statement>& out) {
  if (run.program.members[member].indexes[holder == nullptr ? 1 : 0].bySubject) {
    if (const Node* index = homeOf(run, holder).table().find(keyOf(Role::Subjects, member))) {
      index->items.forEach([&](const Node& item) { listSlot(run, holder, valueOf(item.key), member, out); });
    }
  } else if (holder != nullptr) {
    listSlot(run, holder, holder->value(), member, out);
    if (run.program.members[member].inNamedSlots) listNamedCells(*holder, {}, member, out);
    holder->beliefs.forEach([&](const Node& node) {
      if (node.key == keyOf(Role::Slot, member, valueOf(node.key)) && node.key.bits != holder->id) listNode(node, out);
    });
  } else {
    for (const auto [subject, shape] : run.entries) {
      if (subject != nullptr) listSlot(run, nullptr, subject->value(), member, out);
    }
  }
}

void listBeliefs(Instance& holder, Value subject, std::vector<Statement>& out) {
  if (subject.isNone() || subject == holder.value()) listFixedCells(holder, false, out);
  listNamedCells(holder, subject, kNoMember, out);
  holder.beliefs.forEach([&](const Node& node) {
    if (roleOf(node.key) == Role::Slot && (subject.isNone() || valueOf(node.key) == subject)) listNode(node, out);
  });
}

}  // namespace

void listSlot(Run& run, Instance* holder, Value subject, MemberId member, std::vector<Statement>& out) {
  if (const Cell* cell = fixedCell(run, holder, subject, member)) {
    if (!cell->empty()) out.push_back(statementOf({subject, member}, cell->value()));
  } else if (const Node* slot = findSlot(run, holder, subject, member)) {
    listNode(*slot, out);
  }
}

void listStatements(Run& run, Instance* holder, Value subject, MemberId member, std::vector<Statement>& out) {
  if (member != kNoMember) {
    return subject.isNone() ? listOnMember(run, holder, member, out) : listSlot(run, holder, subject, member, out);
  }
  if (holder != nullptr) return listBeliefs(*holder, subject, out);
  if (!subject.isNone()) return listFactsAbout(run.instance(subject), out);
  for (const auto [instance, shape] : run.entries) {
    if (instance != nullptr) listFactsAbout(*instance, out);
  }
}

void sortStatements(const Run& run, std::vector<Statement>& statements) {
  if (statements.size() < 2) return;
  std::ranges::sort(statements, [&](const Statement& a, const Statement& b) {
    if (a.subject != b.subject) return a.subject.bits < b.subject.bits;
    return a.member != b.member ? a.member < b.member : comesBefore(run, a.key, b.key);
  });
}

void listRelated(Run& run, Value subject, MemberId relation, std::vector<Instance*>& out) {
  const Node* slot = findSlot(run, nullptr, subject, relation);
  if (slot == nullptr) return;
  slot->items.forEach([&](const Node& pair) {
    if (pair.cell.value().isTrue()) out.push_back(&run.instance(valueOf(pair.key)));
  });
}

void sortInModelOrder(std::vector<Instance*>& instances) {
  if (instances.size() > 1) std::ranges::sort(instances, {}, &Instance::id);
}

}  // namespace brahms

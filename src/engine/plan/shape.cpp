#include "engine/plan/shape.h"

#include <map>
#include <set>
#include <tuple>

#include "engine/match/values.h"
#include "engine/plan/program.h"
#include "engine/state/instance.h"
#include "engine/state/level.h"
#include "model/inheritance.h"

namespace brahms {
namespace {

void layOutCells(const Program& program, Shape& shape) {
  for (const Definition* definition : shape.line) {
    for (const MemberDeclaration& declared : definition->members) {
      const MemberPlan& member = program.members[declared.member];
      if (member.kind != MemberKind::Attribute) continue;
      if (shape.memberAt.size() <= member.cell) shape.memberAt.resize(member.cell + 1, kNoMember);
      shape.blankCells.resize(2 * shape.memberAt.size());
      shape.memberAt[member.cell] = declared.member;
      const bool mayMention = declared.type.kind == TypeKind::Concept && !program.deletedTypes.empty();
      for (const std::size_t side : {0, 1}) {
        Cell& cell = shape.blankCells[2 * std::size_t{member.cell} + side];
        if (mayMention || member.elaborate[side]) cell.flags |= Cell::kElaborate;
        if (member.readByInnerGates[side]) cell.flags |= Cell::kReadByGate;
      }
    }
  }
}

void layOutNamedCells(const Program& program, Shape& shape, ConceptId self) {
  std::map<NamedSlot, std::uint32_t> added;
  const auto cellFor = [&](NamedSlot slot) {
    const MemberPlan& member = program.members[slot.member];
    if (slot.subject == self && shape.hasCell(member.cell, slot.member)) return 2 * member.cell;
    const auto [entry, fresh] = added.emplace(slot, shape.blankCells.size());
    const bool elaborate = member.elaborate[0] || !program.deletedTypes.empty();
    if (fresh) shape.blankCells.push_back({.flags = elaborate ? Cell::kElaborate : std::uint8_t{0}});
    return entry->second;
  };
  FrameSet& frames = shape.frames;
  for (std::size_t slot = 0; slot < frames.slots.size(); ++slot) {
    frames.firstNamed.push_back(static_cast<std::uint32_t>(frames.cellsOfNamed.size()));
    for (const NamedSlot named : frames.slots[slot]->guard.namedSlots) frames.cellsOfNamed.push_back(cellFor(named));
  }
  for (const auto& [slot, cell] : added) shape.namedCells.push_back({slot, cell});
}

std::uint32_t cellOf(const Expr& own, const GuardPlan& guard) { return 2 * own.index + (guard.readsFacts ? 1 : 0); }

// The cell and value that a check asks for, if it is `current.a = constant`.
std::optional<std::pair<std::size_t, Value>> askedValue(const Check& check, const GuardPlan& guard) {
  if (check.kind != Check::Kind::Compare || check.outcomes != kEqual || check.negated ||
      check.left.expr->kind != ExprKind::OwnAttribute || check.right.expr->kind != ExprKind::Constant) {
    return std::nullopt;
  }
  return std::pair(cellOf(*check.left.expr, guard), canonical(check.right.expr->constant));
}

void addReader(Shape& shape, std::size_t cell, std::uint32_t slot) {
  shape.blankCells[cell].flags |= Cell::kReadByGate;
  CellReaders& first = shape.readers[cell];
  if (first.mask != 0 && first.word != slot / 64) {
    const CellReaders earlier =
        std::exchange(first, {.more = static_cast<std::uint32_t>(shape.readers.size()), .news = first.news});
    shape.readers.push_back(earlier);
  }
  CellReaders& readers = shape.readers[cell];
  readers.word = slot / 64;
  readers.mask |= std::uint64_t{1} << slot % 64;
  readers.news |= shape.frames.slots[slot]->newsAtEnd;
}

void findCellReaders(Shape& shape) {
  // Below this, looking at each is quicker than looking them up.
  constexpr std::size_t kManyAskers = 8;
  std::vector<std::size_t> askers(shape.blankCells.size());
  for (const FramePlan* plan : shape.frames.slots) {
    for (const Check& check : plan->guard.gate) {
      if (const auto asked = askedValue(check, plan->guard)) ++askers[asked->first];
    }
  }
  shape.readers.resize(shape.blankCells.size());
  for (std::uint32_t slot = 0; slot < shape.frames.slots.size(); ++slot) {
    const GuardPlan& guard = shape.frames.slots[slot]->guard;
    for (std::size_t named = 0; named < guard.namedSlots.size(); ++named) {
      addReader(shape, shape.frames.cellsOfNamed[shape.frames.firstNamed[slot] + named], slot);
    }
    for (const Check& check : guard.gate) {
      if (const auto asked = askedValue(check, guard); asked && askers[asked->first] >= kManyAskers) {
        shape.readersByValue.emplace(std::tuple(asked->first, asked->second.kind, asked->second.bits), slot);
        shape.blankCells[asked->first].flags |= Cell::kReadByValue | Cell::kElaborate;
        continue;
      }
      forEachOwnAttribute(check, [&](const Expr& own) { addReader(shape, cellOf(own, guard), slot); });
    }
  }
}

FrameSet::Stretch stretchOf(std::uint32_t first, std::uint32_t end) {
  if (first == end) return {};
  FrameSet::Stretch stretch{first / 64, (end - 1) / 64, ~std::uint64_t{0} << first % 64,
                            ~std::uint64_t{0} >> (63 - (end - 1) % 64)};
  if (stretch.firstWord == stretch.lastWord) stretch.firstMask &= stretch.lastMask;
  return stretch;
}

void findOverriders(const Program& program, Shape& shape) {
  std::map<std::uint32_t, const Activity*> winners;
  for (const Definition* definition : shape.line) {
    for (const Activity* activity : definition->activities) {
      if (program.overridden[activity->id]) winners.emplace(activity->signature, activity);
    }
  }
  for (const auto& [signature, activity] : winners) shape.overriders.push_back(activity);
}

void inheritStatements(const Model& model, Shape& shape) {
  std::set<std::tuple<bool, ConceptId, MemberId, ValueKind, std::uint64_t>> taken;
  for (const ConceptId ancestor : shape.ancestors) {
    const auto statements = model.initialStatementsOf(ancestor);
    for (auto it = statements.rbegin(); it != statements.rend(); ++it) {
      if (taken.emplace(it->fact, it->subject, it->member, it->key.kind, it->key.bits).second) {
        shape.inheritedStatements.push_back(&*it);
      }
    }
    if (shape.inheritedLocation == kNoConcept) shape.inheritedLocation = model.concepts[ancestor].location;
  }
  std::ranges::reverse(shape.inheritedStatements);
}

FrameSet makeFrameSet(const Program& program, std::span<const Frame* const> frames, Register parameters) {
  FrameSet set{.parameters = parameters};
  std::size_t registers = 0;
  for (const bool thought : {true, false}) {
    set.thoughtCount = static_cast<std::uint32_t>(set.slots.size());
    for (const Frame* frame : frames) {
      if (frame->thought != thought) continue;
      set.slots.push_back(&program.frames[frame->id]);
      registers = std::max(registers, set.slots.back()->guard.gateRegisters());
      for (const Precondition& precondition : frame->guard) {
        forEachPart(precondition.clause, [&](const Expr& part) {
          if (part.kind == ExprKind::Variable && part.index < parameters) set.guardedParameters.push_back(part.index);
        });
      }
    }
  }
  const auto count = static_cast<std::uint32_t>(set.slots.size());
  set.stretches = {stretchOf(0, set.thoughtCount), stretchOf(set.thoughtCount, count)};
  set.words = count == 0 ? 1 : (count + 63) / 64;
  set.parametersOffset = sizeof(Level) + set.words * sizeof(FrameWord);
  set.workOffset = set.parametersOffset + parameters * sizeof(Value);
  set.statesOffset = set.workOffset + sizeof(Work) + registers * sizeof(Value);
  set.bytes = set.statesOffset + count * sizeof(FrameState);
  return set;
}

}  // namespace

FrameSet makeCompositeSet(const Program& program, const Activity& composite) {
  FrameSet set = makeFrameSet(program, composite.frames, static_cast<Register>(composite.parameters.size()));
  std::map<std::pair<std::uint32_t, std::uint32_t>, InnerReaders> byCellAndWord;
  for (std::uint32_t slot = 0; slot < set.slots.size(); ++slot) {
    const FramePlan& plan = *set.slots[slot];
    for (const Check& check : plan.guard.gate) {
      forEachOwnAttribute(check, [&](const Expr& own) {
        InnerReaders& readers = byCellAndWord[{cellOf(own, plan.guard), slot / 64}];
        readers.cell = cellOf(own, plan.guard);
        readers.word = slot / 64;
        readers.mask |= std::uint64_t{1} << slot % 64;
        readers.news |= plan.newsAtEnd;
      });
    }
  }
  for (const auto& [key, readers] : byCellAndWord) set.readers.push_back(readers);
  return set;
}

Shape makeShape(const Program& program, const Definition& definition, ConceptKind kind, const ShapeUsers& users) {
  const Model& model = *program.model;
  Shape shape{
      .kind = kind, .reads = users.reads, .ancestors = ancestorsOf(model, definition.parents), .line = {&definition}};
  for (const ConceptId ancestor : shape.ancestors) {
    shape.line.push_back(&model.definitionOf(ancestor));
    shape.reads.include(program.beliefsRead[model.concepts[ancestor].definition]);
  }
  // A copy takes its source's beliefs, and may be of a class that reads others.
  if (kind == ConceptKind::Object && program.copiesObjects) shape.reads.members = UINT64_MAX;
  if (!shape.ancestors.empty()) shape.firstParent = shape.ancestors.front();
  shape.sortedAncestors = shape.ancestors;
  std::ranges::sort(shape.sortedAncestors);
  shape.rangedTypes = program.rangedTypes.including(shape);
  if (contains(kInstanceKinds, kind)) {
    shape.deletable = !program.deletedTypes.including(shape).empty();
    shape.sighted = !program.sightedTypes.including(shape).empty();
    layOutCells(program, shape);
    inheritStatements(model, shape);
  }
  if (shape.isActor()) {
    shape.frames = makeFrameSet(program, framesOf(shape.line), 0);
    layOutNamedCells(program, shape, users.self);
    findCellReaders(shape);
    findOverriders(program, shape);
  }
  for (std::uint32_t cell = 0; cell < shape.blankCells.size(); ++cell) shape.blankCells[cell].watchersLow = cell;
  // Only its own frames could call a composite.
  if (shape.frames.slots.empty()) {
    for (Cell& cell : shape.blankCells) cell.flags &= ~Cell::kReadByGate;
  }
  shape.levelOffset = sizeof(Instance) + shape.blankCells.size() * sizeof(Cell);
  shape.bytes = shape.levelOffset + (shape.frames.slots.empty() ? 0 : shape.frames.bytes);
  planSpareRoom(program, shape, users.created);
  return shape;
}

}  // namespace brahms

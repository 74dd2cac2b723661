#include "engine/match/join.h"

#include <algorithm>
#include <memory>

#include "engine/match/reader.h"
#include "engine/state/few.h"

namespace brahms {
namespace {

OwnMemory memoryOf(const Join& join) { return join.run.memoryOf(*join.self); }

template <typename T>
T& makeWithRegisters(Join& join, std::size_t bytes) {
  T* made = new (memoryOf(join).take(bytes)) T;
  std::uninitialized_default_construct_n(made->registers(), join.plan.registers);
  made->join = &join;
  return *made;
}

Watch* watchesOf(Token& token) { return reinterpret_cast<Watch*>(token.registers() + token.join->plan.registers); }
Watch& sourceWatchOf(Token& token) { return watchesOf(token)[token.join->plan.reads[token.depth]]; }
bool isLast(const Token& token) { return token.depth == token.join->plan.stages.size(); }

Token& makeToken(Join& join, std::size_t depth) {
  auto& token = makeWithRegisters<Token>(join, Token::bytesFor(join.plan, depth));
  token.depth = static_cast<std::uint16_t>(depth);
  if (!isLast(token)) new (&sourceWatchOf(token)) Watch{{&token, WatcherKind::Source}};
  return token;
}

void destroyToken(Token& token) {
  memoryOf(*token.join).destroy(&token, Token::bytesFor(token.join->plan, token.depth));
}

Token* addChild(Run& run, Token& parent, Value item) {
  const Source& source = parent.join->plan.stages[parent.depth].source;
  if (!isInRange(run, item, source.type)) return nullptr;
  Token& child = makeToken(*parent.join, parent.depth + 1U);
  child.parent = &parent;
  child.key = keyOf(item);
  child.registers()[source.target] = item.isConcept() ? item : convert(run, item, source.type, false);
  parent.children.insert(memoryOf(*parent.join), child);
  return &child;
}

void addMatch(Token& token) {
  Join& join = *token.join;
  token.matches = true;
  if (!join.grouped) {
    // The first match is the one that work takes and gives back.
    const bool first = join.matches.empty() || TokenOrder()(token, *join.matches.begin());
    first ? join.matches.push_front(token) : void(join.matches.insert(join.matches.end(), token));
    return;
  }
  const Key key = keyOf(join.plan.foreach, token.registers());
  token.group = join.groups.find(key);
  if (token.group == nullptr) {
    token.group = &makeWithRegisters<MatchGroup>(join, MatchGroup::bytesFor(join.plan));
    token.group->key = key;
    join.groups.insert(memoryOf(join), *token.group);
  }
  token.group->matches.insert(token);
  markChanged(*token.group);
}

void removeMatch(Token& token) {
  token.matches = false;
  Matches& matches = token.group != nullptr ? token.group->matches : token.join->matches;
  matches.erase(matches.iterator_to(token));
  if (token.group != nullptr) markChanged(*std::exchange(token.group, nullptr));
}

void dropToken(Run& run, Token& token);

void dropChildren(Run& run, Token& token) {
  token.children.forEach([&](Token& child) { dropToken(run, child); });
  token.children.clear(memoryOf(*token.join));
}

void dropToken(Run& run, Token& token) {
  if (!isLast(token)) {
    dropChildren(run, token);
    moveWatch(run, sourceWatchOf(token), nullptr);
  }
  if (token.matches) removeMatch(token);
  releaseWatches(run, watchesOf(token), token.watching);
  token.dropped = true;
  if (!token.stale) destroyToken(token);
}

Node* findSource(const Reader& reader, const Source& source) {
  Run& run = reader.run;
  if (source.kind == Source::Kind::Instances)
    return &nodeAt(run, homeOf(run, nullptr), keyOf(Role::Instances, source.member));
  if (source.kind == Source::Kind::Subjects) {
    return &nodeAt(run, homeOf(run, reader.holder()), keyOf(Role::Subjects, source.member));
  }
  const Value operand = canonical(reader.evaluate(*source.operand));
  if (source.kind == Source::Kind::SubjectsByValue ? !isPlain(operand) : !operand.isConcept()) return nullptr;
  const Key key = source.kind == Source::Kind::Entries           ? keyOf(Role::Slot, source.member, operand)
                  : source.kind == Source::Kind::SubjectsByValue ? indexKey(source.member, operand)
                                                                 : indexKey(source.member, operand, source.truth);
  return &nodeAt(run, homeOf(run, reader.holder(), operand), key);
}

// Runs the token's checks in `registers`, and finds the source of the next stage if they pass.
[[gnu::always_inline]] inline bool runChecks(Run& run, Token& token, Value* registers, Cell*& source) {
  const JoinPlan& plan = token.join->plan;
  Tracker tracker(run, {watchesOf(token), plan.reads[token.depth]}, token.watching, {&token, WatcherKind::Token});
  const Reader reader(run, token.join->self, registers, plan.readsFacts, &tracker);
  const bool passes = token.depth == 0 || reader.passes(plan.stages[token.depth - 1].checks);
  if (isLast(token)) return passes;
  Node* node = passes ? findSource(reader, plan.stages[token.depth].source) : nullptr;
  source = node != nullptr ? &node->cell : nullptr;
  if (source != sourceWatchOf(token).cell) moveWatch(run, sourceWatchOf(token), source);
  return passes;
}

// Matches are mostly used in model order, so tokens that are made in that order are read straight through memory.
Few<Value> itemsInOrder(const Node& source) {
  Few<Value> items;
  source.items.forEach([&](const Node& item) {
    if (!item.cell.empty()) items.push_back(valueOf(item.key));
  });
  constexpr std::size_t kWorthSorting = 64;
  if (items.size() >= kWorthSorting) std::ranges::sort(items, {}, &Value::bits);
  return items;
}

// `inherited` holds what was bound before the token, or is null if that has not changed.
void update(Run& run, Token& token, const Value* inherited) {
  const JoinPlan& plan = token.join->plan;
  Value* own = token.registers();
  const Cell* oldSource = isLast(token) ? nullptr : sourceWatchOf(token).cell;
  Cell* source = nullptr;
  bool passes = false;
  bool changed = false;
  if (inherited == nullptr && token.filled && !plan.stages[token.depth - 1].binds) {
    // The usual case: a test must be done again, and no value can change.
    passes = runChecks(run, token, own, source);
  } else {
    Value* registers = run.tokenRegisters.data();
    if (token.depth == 0) {
      std::fill_n(registers, plan.registers, Value());
      for (const Register input : plan.inputs) registers[input] = inherited[input];
    } else {
      const Register target = plan.stages[token.depth - 1].source.target;
      std::copy_n(token.parent->registers(), plan.registers, registers);
      registers[target] = own[target];
    }
    passes = runChecks(run, token, registers, source);
    changed = !std::equal(registers, registers + plan.registers, own);
    std::copy_n(registers, plan.registers, own);
    token.filled = true;
  }
  if (token.matches && (changed || !passes)) removeMatch(token);

  if (isLast(token)) {
    if (passes && !token.matches) addMatch(token);
    return;
  }
  if (source != oldSource) {
    dropChildren(run, token);
    if (source == nullptr) return;
    for (const Value item : itemsInOrder(nodeOf(*source))) {
      if (Token* child = addChild(run, token, item)) update(run, *child, own);
    }
    return;
  }
  if (!changed) return;
  token.children.forEach([&](Token& child) {
    child.filled = false;
    if (child.inSource) update(run, child, own);
  });
}

Key sharingKey(const JoinPlan& plan, const Value* registers) {
  TupleKey key;
  key.add({addressKey(&plan).bits});
  for (const Register input : plan.inputs) key.add(registers[input]);
  return key.key();
}

// Returns whether it found another user's join for these inputs.
bool reshare(Run& run, Join*& join, Key key) {
  Join* existing = run.sharedJoins.find(key);
  if (existing != nullptr) ++existing->users;
  if (existing != nullptr || (join != nullptr && join->users > 1)) {
    releaseJoin(run, std::exchange(join, existing));
  } else if (join != nullptr) {
    run.sharedJoins.erase(run.arena, *join);
  }
  return existing != nullptr;
}

}  // namespace

bool comesFirstInMatchOrder(const Join& join, const Value* a, const Value* b) {
  const Run& run = join.run;
  for (const Register reg : join.plan.outputs) {
    if (a[reg] == b[reg]) continue;
    if (const std::uint64_t shuffle = run.options.shuffle) {
      return scramble(run.stableBits(a[reg]) ^ scramble(shuffle)) <
             scramble(run.stableBits(b[reg]) ^ scramble(shuffle));
    }
    return comesBefore(run, a[reg], b[reg]);
  }
  return false;
}

Key keyOf(const std::vector<Register>& chosen, const Value* registers) {
  if (chosen.size() == 1) return keyOf(registers[chosen.front()]);
  TupleKey key;
  for (const Register reg : chosen) key.add(registers[reg]);
  return key.key();
}

void refreshJoin(Run& run, Join*& join, const JoinPlan& plan, Instance& self, const Value* registers, bool main) {
  const auto isUnchanged = [&](Register input) { return registers[input] == join->root->registers()[input]; };
  if (join != nullptr && std::ranges::all_of(plan.inputs, isUnchanged)) return refreshTokens(*join);
  const Key key = plan.shared ? sharingKey(plan, registers) : Key();
  if (!plan.shared || !reshare(run, join, key)) {
    if (join == nullptr) {
      Instance& owner = plan.shared ? run.world : self;
      join = run.memoryOf(owner).make<Join>(run, plan, &owner, main);
      join->root = &makeToken(*join, 0);
      join->place = static_cast<std::uint32_t>(run.joins.size());
      run.joins.push_back(join);
    }
    join->key = key;
    if (plan.shared) run.sharedJoins.insert(run.arena, *join);
    update(run, *join->root, registers);
  }
  refreshTokens(*join);
}

void refreshTokens(Join& join) {
  Run& run = join.run;
  for (Token* token : join.stale) {
    token->stale = false;
    if (token->dropped) {
      destroyToken(*token);
    } else if (token->inSource) {
      update(run, *token, token->parent != nullptr ? nullptr : token->registers());
    } else {
      token->parent->children.erase(memoryOf(join), *token);
      dropToken(run, *token);
    }
  }
  join.stale.clear();
}

void releaseJoin(Run& run, Join* join) {
  if (join == nullptr || --join->users > 0) return;
  if (join->plan.shared) run.sharedJoins.erase(run.arena, *join);
  run.joins.back()->place = join->place;
  run.joins[join->place] = run.joins.back();
  run.joins.pop_back();
  dropToken(run, *join->root);
  refreshTokens(*join);
  join->groups.forEach([&](MatchGroup& group) { memoryOf(*join).destroy(&group, MatchGroup::bytesFor(join->plan)); });
  join->groups.clear(memoryOf(*join));
  detachWatches(run, join->signal);
  join->stale.release(run.arena);
  join->changedGroups.release(run.arena);
  memoryOf(*join).destroy(join);
}

void markChanged(MatchGroup& group) {
  if (!std::exchange(group.changed, true)) group.join->changedGroups.push_back(group.join->run.arena, &group);
}

void dropGroup(MatchGroup& group) {
  Join& join = *group.join;
  join.groups.erase(memoryOf(join), group);
  memoryOf(join).destroy(&group, MatchGroup::bytesFor(join.plan));
}

void markStale(Run& run, Token& token) {
  if (std::exchange(token.stale, true)) return;
  Join& join = *token.join;
  join.stale.push_back(run.arena, &token);
  if (join.stale.size() == 1) notify(run, join.signal);
}

void noteSourceItem(Run& run, Token& parent, Value item, bool added) {
  Token* child = parent.children.find(keyOf(item));
  if (child == nullptr && added) child = addChild(run, parent, item);
  if (child == nullptr) return;
  child->inSource = added;
  markStale(run, *child);
}

}  // namespace brahms

#include "engine/work/lists.h"

#include <algorithm>
#include <set>

#include "engine/match/availability.h"
#include "engine/match/frame_memory.h"
#include "engine/work/detection.h"

namespace brahms {
namespace {

// Projects the guard's combinations on some of its collectall variables.
Combinations matchedCombinations(const Work& work, const std::vector<Register>& mentioned) {
  Combinations result;
  if (!work.plan->guard.main || work.lists() == nullptr) return result;
  const auto& collected = work.plan->guard.main->collected;
  std::vector<std::size_t> columns;
  for (std::size_t column = 0; column < collected.size(); ++column) {
    if (std::ranges::count(mentioned, collected[column]) == 0) continue;
    columns.push_back(column);
    result.variables.push_back(collected[column]);
  }
  if (columns.empty()) return result;
  const auto& all = work.lists()->combinations;
  std::set<std::pair<std::uint64_t, std::uint32_t>> seen;
  for (std::size_t row = 0; row < all.size(); row += collected.size()) {
    if (columns.size() < collected.size()) {
      TupleKey key;
      for (const std::size_t column : columns) key.add(all[row + column]);
      if (!seen.emplace(key.key().bits, key.key().tag).second) continue;
    }
    for (const std::size_t column : columns) result.rows.push_back(all[row + column]);
  }
  return result;
}

void multiply(Combinations& combinations, Register variable, const std::vector<Value>& items) {
  const auto width = static_cast<std::ptrdiff_t>(combinations.variables.size());
  combinations.variables.push_back(variable);
  if (width == 0) {
    combinations.rows = items;
    return;
  }
  std::vector<Value> rows;
  for (auto row = combinations.rows.begin(); row != combinations.rows.end(); row += width) {
    for (const Value item : items) {
      rows.insert(rows.end(), row, row + width);
      rows.push_back(item);
    }
  }
  combinations.rows = std::move(rows);
}

// Moves to the caller's variable that was passed for this parameter, if it is one.
bool followParameter(Work*& work, Register& variable) {
  if (variable >= work->frame().inherited) return false;
  Work* caller = work->level->caller;
  if (variable >= caller->activity->inherited) {
    const Expr& argument = *caller->step->arguments[variable - caller->activity->inherited];
    if (argument.kind != ExprKind::Variable) return false;
    variable = argument.index;
  }
  work = caller;
  return true;
}

}  // namespace

Value makeList(Run& run, Work& owner, std::vector<Value> items) {
  owner.hasLists = true;
  run.detailsOf(owner);
  return Value::ofList(&run.lists.emplace(owner.run, std::move(items))->second);
}

void collect(Run& run, Work& work, std::span<const Value> combinations) {
  const auto& collected = work.plan->guard.main->collected;
  run.listsOf(work).combinations.assign(combinations.begin(), combinations.end());
  for (std::size_t column = 0; column < collected.size(); ++column) {
    work.registers()[collected[column]] =
        makeList(run, work, collectedValues(run, combinations, column, collected.size()));
  }
}

Combinations combinationsIn(const Work* work, const Value* registers, const Clause& statement) {
  std::vector<Register> mentioned;
  forEachPart(statement, [&](const Expr& part) {
    if (part.kind == ExprKind::Variable && registers[part.index].isList()) mentioned.push_back(part.index);
  });
  std::ranges::sort(mentioned);
  Combinations combinations = work != nullptr ? matchedCombinations(*work, mentioned) : Combinations();
  for (const Register variable : mentioned) {
    if (std::ranges::count(combinations.variables, variable) == 0) {
      multiply(combinations, variable, registers[variable].list());
    }
  }
  return combinations;
}

void bindVariable(Run& run, Work& work, Register variable, std::span<const Value> values) {
  Work* owner = &work;
  Register declared = variable;
  while (followParameter(owner, declared)) {
  }
  const bool takesAll = owner->frame().variables[declared].quantifier == Quantifier::CollectAll;
  const Value value = takesAll ? makeList(run, *owner, {values.begin(), values.end()}) : values.front();
  Work* next = &work;
  do {
    next->registers()[variable] = value;
    next->hasLists = next->hasLists || takesAll;
    if (variable < next->frame().inherited) {
      next->level->parameters()[variable] = value;
      markAllStale(*next->level);
      run.wake(*next->level->actor, kToThink | kToChoose);
    }
    restartWildcards(run, *next);
  } while (followParameter(next, variable));
}

void releaseDetails(Run& run, Work& work) {
  if (work.hasLists) run.lists.erase(work.run);
  if (work.lists() != nullptr) run.arena.destroy(work.lists());
  run.memoryOf(*work.level->actor).destroy(work.details);
}

}  // namespace brahms

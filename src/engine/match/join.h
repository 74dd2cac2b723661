#pragma once

#include <boost/intrusive/set.hpp>
#include <vector>

#include "engine/state/run.h"

namespace brahms {

// A join keeps the tree of its nested loops: a token for each value that a variable took, which watches what its checks
// read and where the next variable's values come from. A change marks the tokens concerned, and only those are done
// again, when the result is next needed. The tokens at the last stage that pass are the matches.

using TreeHook = boost::intrusive::set_base_hook<boost::intrusive::optimize_size<true>,
                                                 boost::intrusive::link_mode<boost::intrusive::normal_link>>;

// Its registers follow it in memory, and then its watches: those for its checks, and unless it is at the last stage,
// one for the source of the next.
struct Token : TreeHook {
  static std::size_t bytesFor(const JoinPlan& plan, std::size_t depth) {
    const std::size_t watches = plan.reads[depth] + (depth < plan.stages.size() ? 1 : 0);
    return sizeof(Token) + plan.registers * sizeof(Value) + watches * sizeof(Watch);
  }

  Token* parent = nullptr;
  MatchGroup* group = nullptr;  // while it is a match of a main join
  KeyTable<Token> children;
  [[no_unique_address]] Key key;
  std::uint32_t watching = 0;
  Join* join = nullptr;
  std::uint16_t depth = 0;  // how many stages lead to it
  bool stale = false;
  bool filled = false;
  bool inSource = true;
  bool matches = false;
  bool dropped = false;  // but still in the list of stale ones

  [[nodiscard]] Value* registers() { return reinterpret_cast<Value*>(this + 1); }
  [[nodiscard]] const Value* registers() const { return reinterpret_cast<const Value*>(this + 1); }
};

bool comesFirstInMatchOrder(const Join& join, const Value* a, const Value* b);

struct TokenOrder {
  bool operator()(const Token& a, const Token& b) const {
    return comesFirstInMatchOrder(*a.join, a.registers(), b.registers());
  }
};

using Matches = boost::intrusive::multiset<Token, boost::intrusive::compare<TokenOrder>,
                                           boost::intrusive::constant_time_size<false>>;

// The matches with the same foreach values: one instance of a frame. The registers of the first follow it in memory.
struct MatchGroup : TreeHook {
  static std::size_t bytesFor(const JoinPlan& plan) { return sizeof(MatchGroup) + plan.registers * sizeof(Value); }

  Join* join = nullptr;
  Matches matches;
  Key key;
  Time since = 0;
  std::int64_t priority = 0;
  bool changed = false;
  bool started = false;
  bool available = false;  // at the last look
  bool waiting = false;    // in FrameMemory::waiting

  [[nodiscard]] Value* registers() { return reinterpret_cast<Value*>(this + 1); }
  [[nodiscard]] const Value* registers() const { return reinterpret_cast<const Value*>(this + 1); }
};

struct Join {
  Join(Run& owner, const JoinPlan& joinPlan, Instance* actor, bool main)
      : run(owner), plan(joinPlan), self(actor), grouped(main) {}

  // A change reads only these.
  Run& run;
  Cell signal{.kind = kSignal};  // its users watch this
  ShortList<Token*, 2> stale;
  ShortList<MatchGroup*, 2> changedGroups;

  const JoinPlan& plan;
  Instance* self;  // the world, if it is shared
  Token* root = nullptr;
  std::uint32_t users = 1;
  std::uint32_t place = 0;        // in Run::joins
  [[no_unique_address]] Key key;  // if shared
  bool grouped;
  Matches matches;  // unless grouped
  KeyTable<MatchGroup> groups;
};

// Makes `join`, which may be null, the up-to-date join for these inputs.
void refreshJoin(Run& run, Join*& join, const JoinPlan& plan, Instance& self, const Value* registers, bool main);
void refreshTokens(Join& join);
void releaseJoin(Run& run, Join* join);

void markChanged(MatchGroup& group);
void dropGroup(MatchGroup& group);

void markStale(Run& run, Token& token);
void noteSourceItem(Run& run, Token& parent, Value item, bool added);

// The key of some of the registers.
Key keyOf(const std::vector<Register>& chosen, const Value* registers);

}  // namespace brahms

#include "engine/world/reclaiming.h"

#include <algorithm>

#include "engine/match/frame_memory.h"
#include "engine/state/fetching.h"
#include "engine/state/store.h"
#include "engine/world/holding.h"

namespace brahms {
namespace {

// Gives new ranks after `rearrange` has changed Run::byRank.
void rerank(Run& run, const auto& rearrange) {
  std::vector<std::pair<RankSet*, Instance*>> members;
  for (RankSet* set : {&run.due, &run.turns}) {
    while (!set->empty()) members.emplace_back(set, run.byRank[set->takeFirst()]);
  }
  rearrange();
  for (std::uint32_t rank = 0; rank < run.byRank.size(); ++rank) {
    Instance& actor = *run.byRank[rank];
    actor.rank = rank;
    if (actor.dueAt > run.now) *actor.agendaEntry = rank;
  }
  for (const auto& [set, actor] : members) {
    if (!actor->deleted) set->insert(actor->rank);
  }
}

bool isMortal(const Run& run, const Instance& instance) {
  return instance.deleted && instance.value().index() >= run.model.concepts.size();
}

void forEachInstance(std::span<const Entry> entries, const auto& visit) {
  constexpr std::size_t kAhead = 8;
  for (std::size_t at = 0; at < entries.size(); ++at) {
    if (at + kAhead < entries.size()) fetchWhole(entries[at + kAhead]);
    if (entries[at].instance != nullptr) visit(*entries[at].instance);
  }
}

// Finds the deleted instances and the texts that are still mentioned.
class Marker {
 public:
  explicit Marker(Run& run) : run_(run), gone_(run.entries.size()) {
    for (const std::uint32_t index : run.deletedIndexes) gone_[index] = true;
  }

  [[nodiscard]] bool isGone(std::uint32_t index) const { return gone_[index]; }

  void markAll() {
    for (const Setting& setting : run_.options.settings) mark(setting.value);
    for (const auto& [owner, items] : run_.lists) mark(items);
    for (const auto& [time, alarm] : run_.alarms) {
      mark(std::array{alarm.actor, alarm.statement.subject, alarm.statement.key, alarm.statement.value});
    }
    for (Join* join : run_.joins) {
      // Then a token holds only what statements and the join's inputs hold.
      refreshTokens(*join);
      mark({join->root->registers(), join->plan.registers});
      join->groups.forEach([&](const MatchGroup& group) { mark({group.registers(), join->plan.registers}); });
    }
    forEachInstance(run_.entries, [&](Instance& instance) {
      markStatements(instance, true);
      markLoad(instance);
      if (!isMortal(run_, instance)) markOwn(instance);
    });
    while (!reached_.empty()) {
      Instance* instance = reached_.back();
      reached_.pop_back();
      markOwn(*instance);
    }
    for (const auto& [actor, memory] : remembering_) pruneSpent(*actor, *memory);
  }

 private:
  void mark(Value value) {
    value = withoutNegation(value);
    if (value.isText()) run_.texts.mark(value.text());
    if (!value.isConcept() || value.bits >> 32 == 0 || !gone_[value.index()]) return;
    gone_[value.index()] = false;
    reached_.push_back(&run_.instance(value));
  }

  void mark(std::span<const Value> values) {
    for (const Value value : values) mark(value);
  }

  void markNode(const Node& node) {
    if (node.cell.empty()) return;
    mark(valueOf(node.key));
    mark(node.cell.value());
    node.items.forEach([&](const Node& item) { markNode(item); });
  }

  void markStatements(Instance& instance, bool facts) {
    const auto cells = instance.allCells();
    if (!facts) {
      for (const NamedCell& named : instance.shape->namedCells) mark(cells[named.cell].value());
    }
    for (std::size_t at = facts ? 1 : 0; at < 2 * instance.shape->memberAt.size(); at += 2) {
      if (cells[at].empty()) continue;
      mark(cells[at].value());
      mark(instance.value());
    }
    (facts ? instance.facts : instance.beliefs).forEach([&](const Node& node) { markNode(node); });
  }

  // Its facts may not be stored.
  void markLoad(const Instance& holder) {
    if (!carriesAnything(holder)) return;
    mark(holder.value());
    for (const Instance* item : holder.particulars->load) mark(item->value());
  }

  void markOwn(Instance& instance) {
    markStatements(instance, false);
    if (instance.particulars != nullptr) mark(instance.particulars->lastArea);
    if (instance.root != nullptr) levels_.push_back(instance.root);
    while (!levels_.empty()) {
      Level* level = levels_.back();
      levels_.pop_back();
      markLevel(*level);
    }
  }

  void markLevel(Level& level) {
    mark({level.parameters(), level.set->parameters});
    for (const FrameState& state : std::span(level.states(), level.set->slots.size())) {
      if (state.memory == nullptr) continue;
      mark(state.memory->registers());
      if (!state.memory->spent.empty()) remembering_.emplace_back(level.actor, state.memory);
    }
    if (level.current != nullptr) markWork(*level.current);
    if (level.suspended == nullptr) return;
    for (Work* work : level.suspended->interrupted) markWork(*work);
    for (Work* work : level.suspended->impassed) markWork(*work);
  }

  void markWork(Work& work) {
    mark({work.registers(), work.plan->guard.registers});
    if (work.inner != nullptr) levels_.push_back(work.inner);
    if (work.details == nullptr) return;
    mark(work.details->beganIn);
    if (work.lists() == nullptr) return;
    mark(work.lists()->combinations);
    mark(work.lists()->knownLoad);
  }

  void pruneSpent(Instance& actor, FrameMemory& memory) {
    const auto isGone = [&](std::uint64_t id) { return gone_[Value::ofConcept(id).index()]; };
    forgotten_.clear();
    memory.spent.forEach([&](SpentValues& spent) {
      if (std::ranges::any_of(spent.mortalConcepts, isGone)) return forgotten_.push_back(&spent);
      for (const TextId text : spent.mortalTexts) run_.texts.mark(text);
    });
    for (SpentValues* spent : forgotten_) {
      memory.spent.erase(run_.memoryOf(actor), *spent);
      spent->destroy(run_.arena);
    }
  }

  Run& run_;
  std::vector<bool> gone_;  // by index: created, deleted, and not yet found to be mentioned
  std::vector<Instance*> reached_;
  std::vector<Level*> levels_;
  std::vector<std::pair<Instance*, FrameMemory*>> remembering_;
  std::vector<SpentValues*> forgotten_;
};

void freeCell(Run& run, Cell& cell) {
  detachWatches(run, cell);
  if (!run.madeAt.empty()) forgetTimeOf(run, cell);
}

void freeNodes(Run& run, OwnMemory memory, KeyTable<Node>& table) {
  table.forEach([&](Node& node) {
    freeNodes(run, memory, node.items);
    freeCell(run, node.cell);
    memory.destroy(&node);
  });
  table.clear(memory);
}

void freeInstance(Run& run, Instance& instance) {
  OwnMemory memory = run.memoryOf(instance);
  for (Cell& cell : instance.allCells()) freeCell(run, cell);
  freeNodes(run, memory, instance.beliefs);
  freeNodes(run, memory, instance.facts);
  Particulars& own = *instance.particulars;
  if (own.occupants != nullptr) run.arena.destroy(own.occupants);
  own.load.release(run.arena);
  own.holders.release(run.arena);
  own.mentions.release(run.arena);
  if (!own.name.empty()) memory.give(own.name.data(), own.name.size());
  memory.destroy(&own);
  run.freeIndexes.push_back(instance.value().index());
  run.entries[instance.value().index()].instance = nullptr;
  const Shape& shape = *instance.shape;
  std::byte* start = reinterpret_cast<std::byte*>(&instance) - shape.spareBytes;
  ASAN_UNPOISON_MEMORY_REGION(start, shape.spareBytes);
  run.arena.give(start, shape.spareBytes + shape.bytes);
}

void reclaim(Run& run) {
  Marker marker(run);
  marker.markAll();
  const auto isDeleted = [](const Instance* instance) { return instance->deleted; };
  if (std::exchange(run.actorsDeleted, false)) {
    std::erase_if(run.agents, isDeleted);
    rerank(run, [&] { std::erase_if(run.byRank, isDeleted); });
  }
  // Backwards, so that their indexes and their memory are used again in the same order as before.
  std::vector<Entry> gone;
  for (auto index = static_cast<std::uint32_t>(run.entries.size()); index-- > run.model.concepts.size();) {
    if (marker.isGone(index)) gone.push_back(run.entries[index]);
  }
  std::erase_if(run.deletedIndexes, [&](std::uint32_t index) { return marker.isGone(index); });
  forEachInstance(gone, [&](Instance& instance) { freeInstance(run, instance); });
  run.texts.dropUnmarked();
  run.garbageBytes = 0;
  run.textBytesKept = run.texts.bytes();
}

}  // namespace

void shuffleRanks(Run& run) {
  run.creationsAtLastShuffle = run.creations;
  const auto place = [&](const Instance* actor) {
    return scramble(run.stableId(actor->id) ^ scramble(run.options.shuffle));
  };
  rerank(run, [&] { std::ranges::sort(run.byRank, {}, place); });
}

void tidyUp(Run& run) {
  constexpr std::size_t kLeastGarbage = 64 << 10;
  const std::size_t garbage = run.garbageBytes + run.texts.bytes() - run.textBytesKept;
  if (garbage > kLeastGarbage + run.arena.footprint() / 4 + run.textBytesKept / 2) reclaim(run);
  if (run.options.shuffle != 0 && run.creations - run.creationsAtLastShuffle > run.liveActors / 64) shuffleRanks(run);
}

}  // namespace brahms

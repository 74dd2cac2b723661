#include "engine/state/watch.h"

#include "engine/match/availability.h"
#include "engine/match/join.h"
#include "engine/state/store.h"
#include "engine/work/detection.h"

namespace brahms {
namespace {

bool hasAudience(const Cell& cell) { return (cell.flags & Cell::kHasAudience) != 0; }
Audience& audienceOf(const Cell& cell) { return *static_cast<Audience*>(cell.watchers()); }

[[gnu::always_inline]] inline void tellWatcher(Run& run, const Watcher& watcher, Change change, Value item, Value key) {
  const bool membership = change == Change::Added || change == Change::Removed;
  if (watcher.kind == WatcherKind::Look) {
    if (!membership) noteChangedFact(run, *static_cast<Detector*>(watcher.object), item, key);
  } else if (watcher.kind == WatcherKind::Beliefs) {
    if (!membership) noteChangedBelief(*static_cast<Detector*>(watcher.object), item, key);
  } else if (change == Change::Stored) {
    return;
  } else if (watcher.kind == WatcherKind::Frame) {
    markStale(run, *static_cast<Level*>(watcher.object), watcher.slot);
  } else if (watcher.kind == WatcherKind::Token) {
    markStale(run, *static_cast<Token*>(watcher.object));
  } else if (watcher.kind == WatcherKind::Condition) {
    markStale(run, *static_cast<Detector*>(watcher.object));
  } else if (membership) {
    noteSourceItem(run, *static_cast<Token*>(watcher.object), item, change == Change::Added);
  }
}

bool isOwnCell(const Cell& cell) { return (cell.flags & Cell::kInNode) == 0 && cell.kind != kSignal; }

void clearWatchers(Run& run, Cell& cell) {
  if (hasAudience(cell)) {
    Audience& audience = audienceOf(cell);
    if (isOwnCell(cell)) cell.watchersLow = static_cast<std::uint32_t>(&cell - audience.owner->cells());
    audience.release(run.arena);
    run.memoryOf(*audience.owner).destroy(&audience);
  } else {
    cell.watchersLow = static_cast<Watch*>(cell.watchers())->place;
  }
  cell.flags &= ~(Cell::kWatched | Cell::kHasAudience);
}

void addAudience(Run& run, Cell& cell) {
  auto* first = static_cast<Watch*>(cell.watchers());
  Instance& owner = isOwnCell(cell)        ? reinterpret_cast<Instance*>(&cell - first->place)[-1]
                    : cell.kind == kSignal ? run.world
                                           : *nodeOf(cell).owner;
  auto* audience = run.memoryOf(owner).make<Audience>();
  audience->owner = &owner;
  audience->push_back(run.arena, first);
  first->place = 0;
  cell.flags |= Cell::kHasAudience;
  cell.setWatchers(audience);
}

void attach(Run& run, Watch& watch, Cell& cell) {
  if (cell.watched()) {
    if (!hasAudience(cell)) addAudience(run, cell);
    watch.place = audienceOf(cell).size();
    audienceOf(cell).push_back(run.arena, &watch);
  } else {
    watch.place = cell.watchersLow;
    cell.flags |= Cell::kWatched;
    cell.setWatchers(&watch);
  }
  watch.cell = &cell;
}

// Returns whether it was the cell's last.
bool detach(Run& run, Watch& watch) {
  Cell& cell = *std::exchange(watch.cell, nullptr);
  if (hasAudience(cell) && audienceOf(cell).size() > 1) {
    Audience& audience = audienceOf(cell);
    audience.back()->place = watch.place;
    audience[watch.place] = audience.back();
    audience.pop_back();
    return false;
  }
  clearWatchers(run, cell);
  return true;
}

[[gnu::noinline]] void tellAudience(Run& run, Audience& audience, Change change, Value item, Value key) {
  constexpr std::size_t kAhead = 8;
  const std::span<Watch* const> watches(audience.begin(), audience.size());
  for (const Watch* watch : watches.first(std::min(watches.size(), kAhead))) prefetchLine(watch);
  for (std::size_t at = 0; at < watches.size(); ++at) {
    if (at + kAhead < watches.size()) prefetchLine(watches[at + kAhead]);
    tellWatcher(run, *watches[at], change, item, key);
  }
}

}  // namespace

void notifyWatchers(Run& run, const Cell& cell, Change change, Value item, Value key) {
  hasAudience(cell) ? tellAudience(run, audienceOf(cell), change, item, key)
                    : tellWatcher(run, *static_cast<Watch*>(cell.watchers()), change, item, key);
}

void moveWatch(Run& run, Watch& watch, Cell* cell) {
  Cell* left = watch.cell;
  const bool wasLast = left != nullptr && detach(run, watch);
  // First, since the new cell may be an empty parent of the old one.
  if (cell != nullptr) attach(run, watch, *cell);
  if (wasLast && left->empty() && (left->flags & Cell::kInNode) != 0) prune(run, nodeOf(*left));
}

void detachWatches(Run& run, Cell& cell) {
  if (!cell.watched()) return;
  if (hasAudience(cell)) {
    for (Watch* watch : audienceOf(cell)) watch->cell = nullptr;
  } else {
    static_cast<Watch*>(cell.watchers())->cell = nullptr;
  }
  clearWatchers(run, cell);
}

}  // namespace brahms

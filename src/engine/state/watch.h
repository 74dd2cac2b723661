#pragma once

#include <span>

#include "engine/state/run.h"

namespace brahms {

enum class Change : std::uint8_t {
  Value,    // of the cell itself
  Added,    // an item joined the collection
  Removed,  // or left it
  Stored,   // an item, old or new, has a new value, or in an index of subjects has lost one
};

// The watches on a cell that has had several. An array, so that a change waits for all of their memory at once.
struct Audience : ShortList<Watch*, 6> {
  Instance* owner = nullptr;
};

// Tells the cell's watchers. They only take note: nothing is read or stored until their actor's turn.
void notifyWatchers(Run& run, const Cell& cell, Change change, Value item, Value key);

inline void notify(Run& run, const Cell& cell, Change change = Change::Value, Value item = {}, Value key = {}) {
  if (cell.watched()) notifyWatchers(run, cell, change, item, key);
}

// Moves a watch to another cell, or to none.
void moveWatch(Run& run, Watch& watch, Cell* cell);

// Ends the first `count` watches, and sets that to 0.
inline void releaseWatches(Run& run, Watch* first, std::uint32_t& count) {
  for (Watch& watch : std::span(first, std::exchange(count, 0))) moveWatch(run, watch, nullptr);
}

// For a cell that is about to go.
void detachWatches(Run& run, Cell& cell);

// Keeps one watcher subscribed to just the cells that it reads. Reading the same cells again changes nothing.
// The watcher has room for as many as it can read, of which the first `count` are in use.
class Tracker {
 public:
  Tracker(Run& run, std::span<Watch> room, std::uint32_t& count, Watcher watcher)
      : run_(run), room_(room), count_(count), watcher_(watcher) {}
  Tracker(const Tracker&) = delete;
  Tracker& operator=(const Tracker&) = delete;
  ~Tracker() {
    while (count_ > read_) moveWatch(run_, room_[--count_], nullptr);
  }

  [[gnu::always_inline]] void watch(Cell& cell) {
    Watch& next = room_[read_];
    if (read_++ == count_) {
      next = {watcher_};
      ++count_;
    }
    if (next.cell != &cell) moveWatch(run_, next, &cell);
  }

  // The cell that was read at this point last time, if it is that slot's. It saves looking the slot up.
  [[nodiscard]] Cell* expectedSlot(Key slot) const {
    Cell* cell = read_ < count_ ? room_[read_].cell : nullptr;
    const bool isIt = cell != nullptr && (cell->flags & Cell::kInNode) != 0 && nodeOf(*cell).key == slot &&
                      nodeOf(*cell).parent == nullptr;
    return isIt ? cell : nullptr;
  }

 private:
  Run& run_;
  std::span<Watch> room_;
  std::uint32_t& count_;
  Watcher watcher_;
  std::uint32_t read_ = 0;
};

}  // namespace brahms

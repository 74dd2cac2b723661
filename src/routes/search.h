#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "routes/network.h"
#include "support/prefetch.h"

namespace brahms {

// A* over a network. A search costs in proportion to the nodes that it reaches, however large the network is.
class RouteSearch {
 public:
  using Node = Network::Node;
  // Stands for every length that a time cannot hold.
  static constexpr std::uint64_t kEndless = INT64_MAX;

  struct NoEstimate {
    std::uint32_t operator()(Node /*node*/) const { return 0; }
  };
  struct NeverDone {
    bool operator()(Node /*node*/, std::uint64_t /*total*/) const { return false; }
  };

  explicit RouteSearch(std::size_t nodes) : lengths_(nodes, kEndless) {}

  // Visits nodes in order of their length plus `remaining(node)`, following `arcsFrom(node)`, until
  // `isDone(node, that sum)`. The estimate may differ between two neighbours by no more than the length of their arc.
  template <class Arcs, class Done, class Estimate = NoEstimate>
  void run(std::span<const Node> starts, const Arcs& arcsFrom, const Done& isDone, const Estimate& remaining = {}) {
    reset();
    for (const Node start : starts) reach(start, 0, remaining(start));
    while (occupied_ != 0) {
      const Entry entry = takeLowest();
      const std::uint64_t length = entry.total - entry.remaining;
      if (length != lengths_[entry.node]) continue;
      if (isDone(entry.node, entry.total)) return;
      for (const Network::Arc& arc : arcsFrom(entry.node)) {
        if (length + arc.length < lengths_[arc.to]) {
          reach(arc.to, length + arc.length, remaining(arc.to));
          prefetchLine(arcsFrom(arc.to).data());
        }
      }
    }
  }

  [[nodiscard]] std::uint64_t lengthTo(Node node) const { return lengths_[node]; }
  [[nodiscard]] std::size_t nodesReached() const { return reached_.size(); }

 private:
  struct Entry {
    std::uint64_t total;
    std::uint32_t remaining;
    Node node;
  };

  void reset() {
    for (const Node node : reached_) lengths_[node] = kEndless;
    reached_.clear();
    for (; occupied_ != 0; occupied_ &= occupied_ - 1) buckets_[std::countr_zero(occupied_)].clear();
    lowest_ = 0;
  }

  [[gnu::always_inline]] void reach(Node node, std::uint64_t length, std::uint32_t remaining) {
    if (length + remaining >= kEndless) return;
    if (lengths_[node] == kEndless) reached_.push_back(node);
    lengths_[node] = length;
    file(length + remaining, remaining, node);
  }

  // It fills the entry in place, as copying one that has just been written stalls the processor.
  [[gnu::always_inline]] void file(std::uint64_t total, std::uint32_t remaining, Node node) {
    const auto bucket = std::bit_width(total ^ lowest_);
    Entry& entry = buckets_[bucket].emplace_back();
    entry.total = total;
    entry.remaining = remaining;
    entry.node = node;
    occupied_ |= std::uint64_t{1} << bucket;
  }

  // Among equals the newest goes first, so that on an even grid one of the many best routes is followed to its end.
  [[gnu::always_inline]] Entry takeLowest() {
    if (buckets_[0].empty()) {
      std::vector<Entry>& next = buckets_[std::countr_zero(occupied_)];
      occupied_ &= occupied_ - 1;
      lowest_ = kEndless;
      for (const Entry& entry : next) lowest_ = std::min(lowest_, entry.total);
      for (const Entry& entry : next) file(entry.total, entry.remaining, entry.node);
      next.clear();
    }
    const Entry entry = buckets_[0].back();
    buckets_[0].pop_back();
    if (buckets_[0].empty()) occupied_ &= occupied_ - 1;
    return entry;
  }

  std::vector<std::uint64_t, LargeAllocator<std::uint64_t>> lengths_;
  std::vector<Node> reached_;
  // A radix heap: an entry's bucket is the highest bit in which its total differs from `lowest_`.
  std::array<std::vector<Entry>, 64> buckets_;
  std::uint64_t occupied_ = 0;  // a bit for each bucket that has entries
  std::uint64_t lowest_ = 0;
};

}  // namespace brahms

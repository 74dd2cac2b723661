#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "routes/search.h"

namespace brahms {

// Every node's distance from a few far-flung ones. No route between two nodes is shorter than the difference of their
// distances from a landmark, and that steers a search toward its goal.
class Landmarks {
 public:
  using Node = Network::Node;
  static constexpr std::size_t kMost = 16;  // so that a node's distances fill one cache line

  [[nodiscard]] std::size_t count() const { return count_; }

  // Adds one on each island, at the cost of a search of the whole network.
  void add(const Network& network, RouteSearch& search);

  // Needs at least one landmark.
  [[nodiscard]] std::uint32_t lowerBound(Node from, Node to) const {
    std::int32_t bound = 0;
    for (std::size_t i = 0; i < kMost; ++i) {
      bound = std::max(bound, std::abs(rows_[from].distances[i] - rows_[to].distances[i]));
    }
    return static_cast<std::uint32_t>(bound);
  }

 private:
  struct alignas(64) Row {
    std::array<std::int32_t, kMost> distances{};  // capping them weakens a bound but keeps it true
  };

  [[nodiscard]] std::vector<Node> remotestOnEachIsland(const Network& network) const;

  std::vector<Row> rows_;
  std::vector<std::int32_t> nearest_;  // the least of each row
  std::size_t count_ = 0;
};

}  // namespace brahms

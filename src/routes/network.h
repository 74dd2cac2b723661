#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "model/model.h"
#include "support/huge_pages.h"

namespace brahms {

// The areas that have paths, numbered densely as nodes, with each path as an arc in both directions.
class Network {
 public:
  using Node = std::uint32_t;
  static constexpr Node kNoNode = UINT32_MAX;

  struct Arc {
    std::uint64_t length = 0;
    Node to = kNoNode;
  };
  using Arcs = std::span<const Arc>;

  explicit Network(std::span<const Path> paths);

  [[nodiscard]] std::size_t size() const { return islands_.size(); }
  [[nodiscard]] Node nodeOf(ConceptId area) const { return area < nodes_.size() ? nodes_[area] : kNoNode; }
  [[nodiscard]] Arcs arcsFrom(Node node) const {
    return {arcs_.data() + firstArcs_[node], arcs_.data() + firstArcs_[node + 1]};
  }
  // The lowest node that this one has a route to, and so the same for any two that are connected.
  [[nodiscard]] Node islandOf(Node node) const { return islands_[node]; }

 private:
  Node numberAreas(std::span<const Path> paths);
  void findIslands();

  std::vector<Node> nodes_;
  std::vector<std::uint32_t> firstArcs_;
  std::vector<Arc, LargeAllocator<Arc>> arcs_;
  std::vector<Node> islands_;
};

}  // namespace brahms

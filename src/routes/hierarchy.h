#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "routes/search.h"

namespace brahms {

// A contraction hierarchy. Nodes are taken out one by one, with shortcuts between their neighbours where a route needs
// them, so that any shortest route climbs to nodes taken out later and then descends. On a map of roads little is
// left. On a grid the last nodes would need too many shortcuts, and stay as a core that landmarks help to cross.
class Hierarchy {
 public:
  using Node = Network::Node;
  // Building one takes roughly as long as this many searches of the whole network.
  static constexpr std::size_t kCostInSearches = 64;
  // And using it as long as a search that reaches this many nodes.
  static constexpr std::size_t kCostOfUseInNodes = 500;

  explicit Hierarchy(const Network& network);

  // `remaining` estimates the length from a node to `to`, as for `RouteSearch::run`.
  template <class Estimate>
  std::uint64_t length(Node from, Node to, RouteSearch& search, const Estimate& remaining) {
    local_.run(
        {&to, 1}, [&](Node node) { return takenOut_[node] ? Network::Arcs(arcs_[node]) : Network::Arcs(); },
        RouteSearch::NeverDone{});
    std::uint64_t best = RouteSearch::kEndless;
    const auto isDone = [&](Node node, std::uint64_t total) {
      best = std::min(best, search.lengthTo(node) + local_.lengthTo(node));
      return total >= best;
    };
    search.run(
        {&from, 1}, [&](Node node) { return Network::Arcs(arcs_[node]); }, isDone, remaining);
    return best;
  }

 private:
  struct Shortcut {
    Node from;
    Network::Arc arc;
  };

  void tidy(Node node);
  void findShortcutsAround(Node node, std::vector<Shortcut>& shortcuts);
  void takeOut(Node node, const std::vector<Shortcut>& shortcuts);

  std::vector<std::vector<Network::Arc>> arcs_;  // to nodes that were taken out later, or never
  std::vector<bool> takenOut_;
  RouteSearch local_;
};

}  // namespace brahms

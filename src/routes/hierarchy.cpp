#include "routes/hierarchy.h"

#include <functional>
#include <queue>
#include <tuple>

namespace brahms {
namespace {

// A node with more arcs stays in the core.
constexpr std::size_t kMostArcsToTakeOut = 8;
// A hub's arcs are not gone through for the sake of each of its neighbours, which would take quadratic time.
constexpr std::size_t kArcsOfAHub = 100;
// Giving up the search for a way around a node only costs a needless shortcut.
constexpr int kMostNodesInADetour = 20;
// Taking out a node that has become a little dearer saves weighing it again, and hardly lengthens a search.
constexpr std::size_t kToleratedRise = 16;

}  // namespace

Hierarchy::Hierarchy(const Network& network) : takenOut_(network.size()), local_(network.size()) {
  using Candidate = std::pair<std::size_t, Node>;
  std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> candidates;
  for (Node node = 0; node < network.size(); ++node) {
    arcs_.emplace_back(network.arcsFrom(node).begin(), network.arcsFrom(node).end());
    candidates.emplace(arcs_[node].size(), node);
  }
  std::vector<std::size_t> heights(network.size());
  std::vector<Shortcut> shortcuts;
  while (!candidates.empty()) {
    const auto [lastCost, node] = candidates.top();
    candidates.pop();
    tidy(node);
    if (arcs_[node].size() > kMostArcsToTakeOut) continue;
    findShortcutsAround(node, shortcuts);
    // Few shortcuts keep the network sparse, and a low height keeps the climbs short.
    const std::size_t cost = 4 * heights[node] + 16 * shortcuts.size() / std::max<std::size_t>(1, arcs_[node].size());
    if (cost > lastCost + kToleratedRise) {
      candidates.emplace(cost, node);
      continue;
    }
    for (const Network::Arc& arc : arcs_[node]) heights[arc.to] = std::max(heights[arc.to], heights[node] + 1);
    takeOut(node, shortcuts);
  }
  for (Node node = 0; node < network.size(); ++node) {
    if (!takenOut_[node]) tidy(node);
  }
}

// Leaves the shortest arc to each other node that is still in.
void Hierarchy::tidy(Node node) {
  std::vector<Network::Arc>& arcs = arcs_[node];
  std::erase_if(arcs, [&](const Network::Arc& arc) { return arc.to == node || takenOut_[arc.to]; });
  std::ranges::sort(arcs, {}, [](const Network::Arc& arc) { return std::tuple(arc.to, arc.length); });
  const auto sameEnd = [](const Network::Arc& one, const Network::Arc& other) { return one.to == other.to; };
  arcs.erase(std::unique(arcs.begin(), arcs.end(), sameEnd), arcs.end());
}

void Hierarchy::findShortcutsAround(Node node, std::vector<Shortcut>& shortcuts) {
  shortcuts.clear();
  const auto detours = [&](Node via) {
    return via == node || takenOut_[via] || arcs_[via].size() > kArcsOfAHub ? Network::Arcs() : arcs_[via];
  };
  for (Network::Arcs others = arcs_[node]; others.size() > 1;) {
    const Network::Arc& in = others.front();
    others = others.subspan(1);
    const auto needsShortcut = [&](const Network::Arc& out) {
      return local_.lengthTo(out.to) > in.length + out.length;
    };
    int visited = 0;
    local_.run({&in.to, 1}, detours, [&](Node /*via*/, std::uint64_t length) {
      const auto isOpen = [&](const Network::Arc& out) {
        return length <= in.length + out.length && needsShortcut(out);
      };
      return ++visited > kMostNodesInADetour || std::ranges::none_of(others, isOpen);
    });
    for (const Network::Arc& out : others) {
      if (needsShortcut(out)) shortcuts.push_back({in.to, {in.length + out.length, out.to}});
    }
  }
}

void Hierarchy::takeOut(Node node, const std::vector<Shortcut>& shortcuts) {
  takenOut_[node] = true;
  for (const auto& [from, arc] : shortcuts) {
    arcs_[from].push_back(arc);
    arcs_[arc.to].push_back({arc.length, from});
  }
  for (const Network::Arc& arc : arcs_[node]) {
    if (arcs_[arc.to].size() <= kArcsOfAHub) tidy(arc.to);
  }
}

}  // namespace brahms

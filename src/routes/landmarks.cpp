#include "routes/landmarks.h"

#include "support/huge_pages.h"

namespace brahms {

void Landmarks::add(const Network& network, RouteSearch& search) {
  reserveLarge(rows_, network.size());
  rows_.resize(network.size());
  nearest_.resize(network.size(), INT32_MAX);
  search.run(
      remotestOnEachIsland(network), [&](Node node) { return network.arcsFrom(node); }, RouteSearch::NeverDone{});
  for (Node node = 0; node < network.size(); ++node) {
    const auto distance = static_cast<std::int32_t>(std::min<std::uint64_t>(search.lengthTo(node), INT32_MAX));
    rows_[node].distances[count_] = distance;
    nearest_[node] = std::min(nearest_[node], distance);
  }
  ++count_;
}

std::vector<Landmarks::Node> Landmarks::remotestOnEachIsland(const Network& network) const {
  std::vector<Node> remotest(network.size(), Network::kNoNode);
  std::vector<std::int32_t> records(network.size(), -1);
  for (Node node = 0; node < network.size(); ++node) {
    const Node island = network.islandOf(node);
    if (nearest_[node] > records[island]) {
      records[island] = nearest_[node];
      remotest[island] = node;
    }
  }
  std::erase(remotest, Network::kNoNode);
  return remotest;
}

}  // namespace brahms

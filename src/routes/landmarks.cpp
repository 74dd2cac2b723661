#include "routes/landmarks.h"

#include "support/huge_pages.h"

namespace brahms {

void Landmarks::add(const Network& network, RouteSearch& search) {
  reserveLarge(rows_, network.size());
  rows_.resize(network.size());
  search.run(
      remotestOnEachIsland(network), [&](Node node) { return network.arcsFrom(node); }, RouteSearch::NeverDone{});
  for (Node node = 0; node < network.size(); ++node) {
    rows_[node].distances[count_] =
        static_cast<std::int32_t>(std::min<std::uint64_t>(search.lengthTo(node), INT32_MAX));
  }
  ++count_;
}

std::vector<Landmarks::Node> Landmarks::remotestOnEachIsland(const Network& network) const {
  std::vector<Node> remotest(network.size(), Network::kNoNode);
  std::vector<std::int32_t> records(network.size(), -1);
  for (Node node = 0; node < network.size(); ++node) {
    std::int32_t nearest = INT32_MAX;
    for (std::size_t i = 0; i < count_; ++i) nearest = std::min(nearest, rows_[node].distances[i]);
    const Node island = network.islandOf(node);
    if (nearest > records[island]) {
      records[island] = nearest;
      remotest[island] = node;
    }
  }
  std::erase(remotest, Network::kNoNode);
  return remotest;
}

}  // namespace brahms

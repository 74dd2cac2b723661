#include "routes/router.h"

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>

#include "routes/hierarchy.h"
#include "routes/landmarks.h"

namespace brahms {
namespace {

// About 35 MB, and room for the daily trips of a million agents.
constexpr std::size_t kMostRoutesKept = 1'500'000;
// No preparation would make such a search much cheaper.
constexpr std::size_t kNodesInAShortSearch = 100;

}  // namespace

struct Router::Map {
  using Node = Network::Node;

  explicit Map(const Model& model) : network(model.paths), search(network.size()) {}

  Time recall(Node from, Node to) {
    if (answers.size() == kMostRoutesKept) answers.clear();
    const auto [answer, isNew] = answers.try_emplace(std::uint64_t{std::min(from, to)} << 32U | std::max(from, to));
    if (isNew) answer->second = find(from, to);
    return answer->second;
  }

  Time find(Node from, Node to) {
    prepareWhatIsPaidFor();
    const auto remaining = [&](Node node) { return landmarks.count() == 0 ? 0 : landmarks.lowerBound(node, to); };
    const std::uint64_t bound = remaining(from);
    if (!hierarchy || bound * shortSearches <= 2 * sumOfShortBounds) {
      const auto givesUp = [&] { return hierarchy && search.nodesReached() > kNodesInAShortSearch; };
      search.run(
          {&from, 1}, [&](Node node) { return network.arcsFrom(node); },
          [&](Node node, std::uint64_t /*total*/) { return node == to || givesUp(); }, remaining);
      if (!hierarchy) countSearch(bound);
      if (!givesUp()) return static_cast<Time>(search.lengthTo(to));
    }
    return static_cast<Time>(hierarchy->length(from, to, search, remaining));
  }

  void countSearch(std::uint64_t bound) {
    const std::size_t unavoidable =
        landmarks.count() < Landmarks::kMost ? kNodesInAShortSearch : Hierarchy::kCostOfUseInNodes;
    nodesToSave += search.nodesReached() - std::min(search.nodesReached(), unavoidable);
    if (search.nodesReached() > kNodesInAShortSearch || bound == 0) return;
    ++shortSearches;
    sumOfShortBounds += bound;
  }

  // Each step waits until it would have saved about as much as it costs, so it can at most double the work.
  void prepareWhatIsPaidFor() {
    if (landmarks.count() < Landmarks::kMost) {
      if (nodesToSave < network.size()) return;
      landmarks.add(network, search);
    } else {
      if (nodesToSave < Hierarchy::kCostInSearches * network.size()) return;
      hierarchy.emplace(network);
    }
    nodesToSave = 0;
  }

  Network network;
  RouteSearch search;
  Landmarks landmarks;
  std::optional<Hierarchy> hierarchy;
  std::size_t nodesToSave = 0;
  // Trips up to twice as far as the usual short one are tried without the hierarchy.
  std::uint64_t shortSearches = 1;
  std::uint64_t sumOfShortBounds = 0;
  boost::unordered_flat_map<std::uint64_t, Time, boost::hash<std::uint64_t>, std::equal_to<>,
                            LargeAllocator<std::pair<const std::uint64_t, Time>>>
      answers;
};

Router::Router(const Model& model) : model_(model) {}

Router::~Router() = default;

std::optional<Time> Router::travelTime(ConceptId from, ConceptId to) {
  if (from == to) return 0;
  if (!map_) map_ = std::make_unique<Map>(model_);
  const Network& network = map_->network;
  const Network::Node start = network.nodeOf(from);
  const Network::Node goal = network.nodeOf(to);
  if (start == Network::kNoNode || goal == Network::kNoNode) return std::nullopt;
  if (network.islandOf(start) != network.islandOf(goal)) return std::nullopt;
  return map_->recall(start, goal);
}

}  // namespace brahms

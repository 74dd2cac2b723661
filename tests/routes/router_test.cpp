#include "routes/router.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <set>

#include "routes/hierarchy.h"
#include "routes/landmarks.h"

namespace brahms {
namespace {

constexpr Time kLongest = INT64_MAX;

void connect(Model& model, ConceptId one, ConceptId other, Time distance) {
  model.paths.push_back({.area1 = one, .area2 = other, .distance = distance});
}

std::vector<std::optional<Time>> plainDijkstra(const Model& model, ConceptId areas, ConceptId from) {
  std::vector<std::vector<std::pair<ConceptId, Time>>> neighbours(areas);
  for (const Path& path : model.paths) {
    neighbours[path.area1].emplace_back(path.area2, path.distance);
    neighbours[path.area2].emplace_back(path.area1, path.distance);
  }
  std::vector<std::optional<Time>> times(areas);
  std::set<std::pair<Time, ConceptId>> open{{0, from}};
  while (!open.empty()) {
    const auto [time, area] = open.extract(open.begin()).value();
    if (times[area]) continue;
    times[area] = time;
    for (const auto& [next, distance] : neighbours[area])
      open.emplace(time + std::min(distance, kLongest - time), next);
  }
  return times;
}

// A grid with gaps, which may part it into islands, and paths between any two areas, loops and twins included. Some
// maps have a hub.
Model randomMap(std::mt19937_64& random, ConceptId side) {
  const std::vector<std::uint64_t> limits{1, 2, 100, 1'000'000'000, 1ULL << 40U, 1ULL << 63U};
  const std::uint64_t usual = limits[random() % limits.size()];
  const std::uint64_t rare = limits[random() % limits.size()];
  const std::uint64_t percentKept = 40 + random() % 70;
  const std::uint64_t areasForEachExtraPath = 1 + random() % 20;
  const bool hasHub = random() % 5 == 0;
  const ConceptId areas = side * side;
  Model model;
  const auto maybeConnect = [&](std::uint64_t one, std::uint64_t other) {
    if (random() % 100 >= percentKept) return;
    const std::uint64_t limit = random() % 10 == 0 ? rare : usual;
    connect(model, static_cast<ConceptId>(one), static_cast<ConceptId>(other), static_cast<Time>(random() % limit));
  };
  for (ConceptId area = 0; area < areas; ++area) {
    if ((area + 1) % side != 0) maybeConnect(area, area + 1);
    if (area + side < areas) maybeConnect(area + side, area);
    if (random() % areasForEachExtraPath == 0) maybeConnect(area, random() % areas);
    if (hasHub) maybeConnect(area, areas / 2);
  }
  return model;
}

TEST(Router, AgreesWithPlainDijkstra) {
  for (unsigned seed = 0; seed < 60; ++seed) {
    std::mt19937_64 random(seed);
    const ConceptId side = 2 + seed % 15;
    const ConceptId areas = side * side;
    const Model model = randomMap(random, side);
    Router router(model);
    for (int round = 0; round < 3; ++round) {
      const auto from = static_cast<ConceptId>(random() % areas);
      const auto expected = plainDijkstra(model, areas, from);
      for (ConceptId to = 0; to < areas; ++to) {
        ASSERT_EQ(router.travelTime(from, to), expected[to]) << "seed " << seed << ", " << from << " to " << to;
        ASSERT_EQ(router.travelTime(to, from), expected[to]) << "seed " << seed << ", " << to << " to " << from;
      }
    }
  }
}

TEST(Router, StaysExactThroughEveryStageOfPreparation) {
  // Trips on a ring are long searches even with landmarks, so these soon pay for a hierarchy.
  constexpr ConceptId kAreas = 3000;
  const auto lengthAfter = [](ConceptId area) { return area * 7 % 10; };
  Model model;
  for (ConceptId area = 0; area < kAreas; ++area) connect(model, area, (area + 1) % kAreas, lengthAfter(area));
  Router router(model);
  const auto expected = plainDijkstra(model, kAreas, 3);
  for (ConceptId to = 0; to < kAreas; ++to) {
    ASSERT_EQ(router.travelTime(3, to), expected[to]) << to;
    // Short trips take another way once there is one.
    ASSERT_EQ(router.travelTime(to, (to + 2) % kAreas), lengthAfter(to) + lengthAfter(to + 1)) << to;
  }
}

TEST(Hierarchy, AgreesWithPlainDijkstra) {
  for (unsigned seed = 0; seed < 60; ++seed) {
    std::mt19937_64 random(seed);
    const ConceptId side = 5 + seed % 12;
    const Model model = randomMap(random, side);
    const Network network(model.paths);
    RouteSearch search(network.size());
    Landmarks landmarks;
    while (landmarks.count() <= seed % Landmarks::kMost) landmarks.add(network, search);
    Hierarchy hierarchy(network);
    const ConceptId from = model.paths[random() % model.paths.size()].area1;
    const auto expected = plainDijkstra(model, side * side, from);
    for (ConceptId to = 0; to < side * side; ++to) {
      const Network::Node goal = network.nodeOf(to);
      if (!expected[to]) continue;
      const auto remaining = [&](Network::Node node) { return landmarks.lowerBound(node, goal); };
      ASSERT_EQ(static_cast<Time>(hierarchy.length(network.nodeOf(from), goal, search, remaining)), expected[to])
          << "seed " << seed << ", " << from << " to " << to;
    }
  }
}

TEST(Router, AnAreaWithoutPathsHasARouteOnlyToItself) {
  Model model;
  EXPECT_EQ(Router(model).travelTime(0, 1), std::nullopt);
  connect(model, 1, 3, 7);
  Router router(model);
  EXPECT_EQ(router.travelTime(3, 1), 7);
  for (const ConceptId lone : {ConceptId{0}, ConceptId{2}, ConceptId{4}, kNoConcept}) {
    EXPECT_EQ(router.travelTime(1, lone), std::nullopt);
    EXPECT_EQ(router.travelTime(lone, 3), std::nullopt);
    EXPECT_EQ(router.travelTime(lone, lone), 0);
  }
}

TEST(Router, ARouteLongerThanTheLargestTimeTakesTheLargestTime) {
  Model model;
  connect(model, 0, 1, kLongest - 1);
  connect(model, 1, 2, kLongest);
  connect(model, 2, 3, kLongest);
  Router router(model);
  EXPECT_EQ(router.travelTime(0, 1), kLongest - 1);
  EXPECT_EQ(router.travelTime(1, 2), kLongest);
  EXPECT_EQ(router.travelTime(0, 3), kLongest);
}

}  // namespace
}  // namespace brahms

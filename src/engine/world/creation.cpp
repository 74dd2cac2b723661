#include "engine/world/creation.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "engine/state/describe.h"
#include "engine/state/problems.h"
#include "engine/world/start_up.h"

namespace brahms {
namespace {

void appendNumbered(std::string& name, std::uint64_t number) {
  std::array<char, 20> digits;
  name.append("_").append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
}

bool isTaken(const Run& run, std::string_view name) {
  if (!run.program.conceptsNamed(name).empty() || run.namesGiven.contains(name)) return true;
  const std::size_t mark = name.rfind('_');
  if (mark == std::string_view::npos) return false;
  std::uint64_t number = 0;
  const char* end = name.data() + name.size();
  if (std::from_chars(name.data() + mark + 1, end, number).ptr != end || number < 2) return false;
  const auto stem = run.namesGiven.find(name.substr(0, mark));
  return stem != run.namesGiven.end() && stem->second >= number;
}

// Names are never given twice, also after a deletion, so that a trace and a history can tell instances apart.
void makeUnique(Run& run, std::string& name) {
  const bool taken = isTaken(run, name);
  std::uint64_t& last = run.namesGiven.try_emplace(name, 1).first->second;
  if (!taken) return;
  const std::size_t stem = name.size();
  std::uint64_t number = last;
  do {
    name.resize(stem);
    appendNumbered(name, ++number);
  } while (isTaken(run, name));
  last = number;
}

void nameAfterCreator(const Performance& performance, std::string& name) {
  // Each generation adds to the name, so a long line of them would need memory without end.
  constexpr std::size_t kLongestName = 20'000;
  Run& run = performance.run;
  describe(run, name, performance.actor.value());
  if (name.size() > kLongestName) {
    fail(run, run_messages::kTooMuchText, performance.work.step->span,
         fmt::format("the new object's name would have more than {} characters, since each is named after its creator; "
                     "give {} a destination_name",
                     kLongestName, performance.name()));
  }
  name.append("_").append(kNoName);
  appendNumbered(name, ++run.particularsOf(performance.actor).unnamedCreations);
}

}  // namespace

const Shape& shapeFor(Run& run, ConceptKind kind, std::span<Instance* const> parents, ConceptId usualParent) {
  Few<ConceptId> ids;
  for (const Instance* parent : parents) ids.push_back(parent->value().index());
  if (ids.empty()) ids.push_back(usualParent);
  const auto [entry, fresh] = run.createdShapes.try_emplace(ids);
  auto& [definition, shape] = entry->second;
  if (fresh) {
    definition.parents.assign(ids.begin(), ids.end());
    shape = makeShape(run.program, definition, kind, {.created = true});
  }
  return shape;
}

void makeRoomFor(const Performance& performance, std::int64_t count) {
  const Run& run = performance.run;
  const auto wanted = static_cast<std::uint64_t>(count);
  const std::uint64_t limit = run.options.limits.instances;
  if (run.liveCreations + wanted <= limit && run.creations + wanted <= UINT32_MAX) return;
  fail(performance.run, run_messages::kTooManyInstances, performance.work.step->span,
       run.liveCreations + wanted > limit
           ? fmt::format("{} would make {} created instances at once, and the limit is {}", performance.name(),
                         run.liveCreations + wanted, limit)
           : fmt::format("a run cannot create more than {} instances in all", UINT32_MAX));
}

Instance& addCreated(Run& run, const Shape& shape, std::string_view name) {
  if (run.freeIndexes.empty()) {
    run.freeIndexes.push_back(static_cast<std::uint32_t>(run.entries.size()));
    run.entries.emplace_back();
  }
  Instance& instance = addInstance(run, shape, ++run.creations << 32 | run.freeIndexes.back());
  run.freeIndexes.pop_back();
  ++run.liveCreations;
  Particulars& own = run.particularsOf(instance);
  if (!name.empty()) own.name = {static_cast<char*>(run.memoryOf(instance).take(name.size())), name.size()};
  std::ranges::copy(name, own.name.begin());
  return instance;
}

Instance& create(const Performance& performance, const Shape& shape, std::string_view name) {
  Run& run = performance.run;
  std::string& unique = run.nameInHand;
  unique.clear();
  if (name == kNoName) {
    nameAfterCreator(performance, unique);
    if (run.program.declaresUnnamed && !run.program.conceptsNamed(unique).empty()) makeUnique(run, unique);
  } else {
    makeUnique(run, unique.assign(name));
  }
  Instance& instance = addCreated(run, shape, unique);
  run.fingerprint(hashText(unique));
  run.blame(CauseKind::Creation, performance.work);
  run.tell([&](Observer& observer) { observer.created(instance.value(), run.cause); });
  return instance;
}

}  // namespace brahms

#pragma once

#include <cstddef>
#include <span>

#include "engine/state/fetching.h"
#include "engine/state/run.h"

namespace brahms {

// With thousands of actors each has left the cache since its last event, and waiting for it would take most of the
// time. But the order of a round is known, so an actor is fetched while those before it are served. That goes in
// stages, each of which reads only what an earlier one has fetched.
class Lookahead {
 public:
  enum class Pass : std::uint8_t { Finishing, Turns };

  Lookahead(const Run& run, std::span<const Turn> turns)
      : run_(run), last_(turns.data() + turns.size()), large_(run.arena.footprint() > kLargeRun) {
    const auto first = [&](std::size_t count) { return turns.first(std::min(turns.size(), count)); };
    for (const Turn& turn : first(large_ ? kHeadsAhead : kFewAhead)) fetchHead(turn.actor);
    if (!large_) return;
    for (const Turn& turn : first(kRestAhead)) fetchRest(*turn.actor);
  }

  template <Pass kPass>
  [[gnu::always_inline]] void comeTo(const Turn* next) const {
    const std::ptrdiff_t left = last_ - next;
    if (!large_) {
      if (left > kFewAhead) fetchHead(next[kFewAhead].actor);
      return;
    }
    if (left > kHeadsAhead) fetchHead(next[kHeadsAhead].actor);
    if (left > kRestAhead) fetchRest(*next[kRestAhead].actor);
    if (!run_.program.dealsWithOthers) return;
    if (left > kEntriesAhead) {
      forEachOther<kPass>(*next[kEntriesAhead].actor, [](const Entry& entry) { prefetchLine(&entry); });
    }
    if (left > kOthersAhead) {
      forEachOther<kPass>(*next[kOthersAhead].actor, [](const Entry& entry) { fetchWhole(entry); });
    }
  }

 private:
  static constexpr std::size_t kLargeRun = 12 << 20;
  static constexpr std::ptrdiff_t kFewAhead = 6;
  static constexpr std::ptrdiff_t kHeadsAhead = 16;
  static constexpr std::ptrdiff_t kRestAhead = 10;
  static constexpr std::ptrdiff_t kEntriesAhead = 5;
  static constexpr std::ptrdiff_t kOthersAhead = 3;

  // The instances that its next steps or its detectables concern, as far as its registers tell.
  template <Pass kPass>
  [[gnu::always_inline]] void forEachOther(const Instance& actor, const auto& visit) const {
    if (actor.top == nullptr) return;
    // Even when it has ended, the outermost work is likely to start again with the same values.
    const Work* work = kPass == Pass::Finishing ? actor.top->current : actor.root->ownWork();
    if (work->plan == nullptr) return;
    for (std::uint32_t left = kPass == Pass::Finishing ? work->step->others : work->plan->detected; left != 0;
         left &= left - 1) {
      const Value other = work->registers()[std::countr_zero(left)];
      if (other.isConcept()) visit(run_.entries[other.index()]);
    }
  }

  const Run& run_;
  const Turn* last_;
  bool large_;
};

}  // namespace brahms

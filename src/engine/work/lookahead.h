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

  Lookahead(const Run& run, std::span<const std::uint32_t> ranks)
      : run_(run), last_(ranks.data() + ranks.size()), large_(run.arena.footprint() > kLargeRun) {
    const auto first = [&](std::size_t count) { return ranks.first(std::min(ranks.size(), count)); };
    for (const std::uint32_t rank : first(kHeadsAhead)) fetchHead(run_.byRank[rank]);
    if (!large_) return;
    for (const std::uint32_t rank : first(kRestAhead)) fetchRest(*run_.byRank[rank]);
  }

  template <Pass kPass>
  [[gnu::always_inline]] void comeTo(const std::uint32_t* next) const {
    const std::ptrdiff_t left = last_ - next;
    if (left > kHeadsAhead) fetchHead(run_.byRank[next[kHeadsAhead]]);
    if (!large_) return;
    if (left > kRanksAhead) prefetch(&run_.byRank[next[kRanksAhead]]);
    if (left > kRestAhead) fetchRest(*run_.byRank[next[kRestAhead]]);
    if (!run_.program.dealsWithOthers) return;
    if (left > kEntriesAhead) {
      forEachOther<kPass>(next[kEntriesAhead], [](const Entry& entry) { prefetch(&entry); });
    }
    if (left > kOthersAhead) {
      forEachOther<kPass>(next[kOthersAhead], [](const Entry& entry) { fetchWhole(entry); });
    }
  }

 private:
  static constexpr std::size_t kLargeRun = 12 << 20;
  static constexpr std::ptrdiff_t kRanksAhead = 32;
  static constexpr std::ptrdiff_t kHeadsAhead = 16;
  static constexpr std::ptrdiff_t kRestAhead = 10;
  static constexpr std::ptrdiff_t kEntriesAhead = 5;
  static constexpr std::ptrdiff_t kOthersAhead = 3;

  // The instances that its next steps or its detectables concern, as far as its registers tell.
  template <Pass kPass>
  [[gnu::always_inline]] void forEachOther(std::uint32_t rank, const auto& visit) const {
    const Instance& actor = *run_.byRank[rank];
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
  const std::uint32_t* last_;
  bool large_;
};

}  // namespace brahms

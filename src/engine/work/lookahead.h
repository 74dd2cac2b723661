#pragma once

#include <cstddef>
#include <span>

#include "engine/state/fetching.h"
#include "engine/state/run.h"

namespace brahms {

enum class Pass : std::uint8_t { Finishing, Turns };

// With thousands of actors each has left the cache since its last event, and waiting for it would take most of the
// time. But the order of a round is known, so an actor is fetched while those before it are served. That goes in
// stages, each of which reads only what an earlier one has fetched.
template <Pass kPass>
class Lookahead {
 public:
  Lookahead(const Run& run, std::span<const Turn> turns)
      : run_(run), last_(turns.data() + turns.size()), large_(run.arena.footprint() > kLargeRun) {
    const auto first = [&](std::size_t count) { return turns.first(std::min(turns.size(), count)); };
    for (const Turn& turn : first(large_ ? kHeadsAhead : kFewAhead)) fetchHead(turn.actor);
    if (!large_) return;
    for (const Turn& turn : first(kPartsAhead)) fetchParts(*turn.actor);
  }

  [[gnu::always_inline]] void comeTo(const Turn* next) const {
    const std::ptrdiff_t left = last_ - next;
    if (!large_) {
      if (left > kFewAhead) fetchHead(next[kFewAhead].actor);
      return;
    }
    if (left > kHeadsAhead) fetchHead(next[kHeadsAhead].actor);
    if (left > kPartsAhead) fetchParts(*next[kPartsAhead].actor);
    if (!(kPass == Pass::Finishing ? run_.program.finishesConcernOthers : run_.program.turnsConcernOthers)) return;
    if (left > kEntriesAhead)
      forEachOther(*next[kEntriesAhead].actor, true, [](const Entry& one) { prefetchLine(&one); });
    if (left > kOthersAhead) forEachOther(*next[kOthersAhead].actor, false, [](const Entry& one) { fetchWhole(one); });
  }

 private:
  static constexpr std::size_t kLargeRun = 12 << 20;
  static constexpr std::ptrdiff_t kFewAhead = 6;
  static constexpr std::ptrdiff_t kHeadsAhead = 16;
  static constexpr std::ptrdiff_t kPartsAhead = 11;
  static constexpr std::ptrdiff_t kEntriesAhead = 7;
  static constexpr std::ptrdiff_t kOthersAhead = 4;

  [[gnu::always_inline]] void fetchParts(const Instance& actor) const {
    if (kPass == Pass::Turns || !actor.shape->finishesLightly) {
      if (actor.shape->spareBytes != 0) prefetchLine(&run_.entries[actor.value().index()]);
      fetchRest(actor);
    } else if (actor.top != actor.root) {
      prefetchLines<5>(actor.top);
    } else if (actor.top != nullptr && actor.shape->spareBytes != 0) {
      prefetchLines<2>(actor.top->current);
    }
  }

  // The instances that it is about to deal with, as far as its registers tell. Of those that a guard binds, only
  // the entry is read, for the type.
  [[gnu::always_inline]] void forEachOther(const Instance& actor, bool withBound, const auto& visit) const {
    if (actor.top == nullptr) return;
    // Even when it has ended, the outermost work is likely to start again with the same values.
    const Work* work = kPass == Pass::Finishing ? actor.top->current : actor.root->ownWork();
    if (work->plan == nullptr) return;
    std::uint32_t others = kPass == Pass::Finishing ? work->step->othersAtFinish
                           : actor.root->ownWorkTaken
                               ? work->step->othersAtTurn
                               : work->plan->steps[0].othersAtTurn | (withBound ? work->plan->boundConcepts : 0);
    for (; others != 0; others &= others - 1) {
      const Value other = work->registers()[std::countr_zero(others)];
      if (other.isConcept()) visit(run_.entries[other.index()]);
    }
  }

  const Run& run_;
  const Turn* last_;
  bool large_;
};

}  // namespace brahms

#pragma once

#include <cstddef>

#include "engine/state/run.h"

namespace brahms {

// With thousands of actors each has left the cache since its last event, and waiting for it would take most of the
// time. But the order of a round is known, so an actor is fetched while those before it are served: first the line that
// says how far its stretch of memory reaches, and then the rest.
class Lookahead {
 public:
  Lookahead(Instance* const* first, Instance* const* last) : last_(last) {
    const std::span actors(first, last);
    for (const Instance* actor : actors.first(std::min<std::size_t>(actors.size(), kHeadsAhead))) fetchHead(actor);
    for (const Instance* actor : actors.first(std::min<std::size_t>(actors.size(), kRestAhead))) fetchRest(*actor);
  }

  [[gnu::always_inline]] void comeTo(Instance* const* next) const {
    if (last_ - next <= kRestAhead) return;
    if (last_ - next > kHeadsAhead) fetchHead(next[kHeadsAhead]);
    fetchRest(*next[kRestAhead]);
  }

 private:
  static constexpr std::ptrdiff_t kHeadsAhead = 16;
  static constexpr std::ptrdiff_t kRestAhead = 8;

  [[gnu::always_inline]] static void fetchHead(const Instance* actor) {
    __builtin_prefetch(&actor->freeGrains);
    __builtin_prefetch(&actor->shape);
  }

  [[gnu::always_inline]] static void fetchRest(const Instance& actor) {
    const auto head = reinterpret_cast<std::uintptr_t>(&actor);
    const std::uintptr_t end = head + std::min<std::size_t>(actor.shape->bytes, 1024);
    std::uintptr_t line = head - std::bit_width(actor.freeGrains ^ actor.shape->allGrains) * kSpareGrain;
    for (line &= ~63UL; line < end; line += 64) __builtin_prefetch(reinterpret_cast<const void*>(line));
  }

  Instance* const* last_;
};

}  // namespace brahms

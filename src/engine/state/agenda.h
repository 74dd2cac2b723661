#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <optional>

#include "engine/state/arena.h"
#include "engine/state/instance.h"
#include "engine/state/rank_set.h"
#include "support/huge_pages.h"

namespace brahms {

// When each actor is next due. Times are whole seconds, so they are filed by their digits in base 4,096, as on a
// clock with four dials, and adding or cancelling one takes constant time.
class Agenda {
 public:
  using Actors = std::vector<Instance*, LargeAllocator<Instance*>>;
  static constexpr Time kLastTime = (Time{1} << 48) - 1;

  Agenda(Arena& arena, const Actors& byRank) : arena_(arena), byRank_(byRank) {}

  // The time must be later than the last one that `advance` gave.
  [[gnu::always_inline]] void add(Instance& actor, Time time) {
    const auto [dial, digit] = placeOf(time);
    Chunk* chunk = dial->has(digit) ? (*dial->chunks)[digit] : nullptr;
    if (chunk == nullptr || chunk->size == chunk->capacity) chunk = extend(*dial, digit, chunk);
    actor.dueAt = time;
    actor.agendaEntry = chunk->ranks() + chunk->size++;
    *actor.agendaEntry = actor.rank;
  }

  void cancel(Instance& actor);

  // Moves the actors of the next time into `due`, unless that is after `until`.
  std::optional<Time> advance(Time until, RankSet& due);

  [[nodiscard]] bool empty() const {
    return (dials_[0].words | dials_[1].words | dials_[2].words | dials_[3].words) == 0;
  }

 private:
  static constexpr unsigned kDigitBits = 12;
  static constexpr std::size_t kDigits = 1U << kDigitBits;

  // Each is twice as large as the one before, up to a limit, since following `next` waits for memory.
  struct Chunk {
    Chunk* next;
    std::uint32_t size;
    std::uint32_t capacity;

    [[nodiscard]] std::uint32_t* ranks() { return reinterpret_cast<std::uint32_t*>(this + 1); }
    [[nodiscard]] std::size_t bytes() const { return sizeof(Chunk) + capacity * sizeof(std::uint32_t); }
  };

  struct Dial {
    std::uint64_t words = 0;
    std::array<std::uint64_t, kDigits / 64> bits{};
    std::unique_ptr<std::array<Chunk*, kDigits>> chunks;  // good only where the bit is set

    [[nodiscard]] bool has(std::size_t digit) const { return (bits[digit / 64] >> digit % 64 & 1U) != 0; }
    void clear(std::size_t digit);
  };

  // The highest digit in which the time differs from the present.
  std::pair<Dial*, std::size_t> placeOf(Time time) {
    if (static_cast<std::uint64_t>(time ^ present_) < kDigits)
      return {dials_.data(), static_cast<std::size_t>(time) % kDigits};
    const unsigned dial = (63 - std::countl_zero(static_cast<std::uint64_t>(time ^ present_) | 1U)) / kDigitBits;
    return {&dials_[dial], static_cast<std::size_t>(time >> dial * kDigitBits) % kDigits};
  }

  [[gnu::noinline]] Chunk* extend(Dial& dial, std::size_t digit, Chunk* full);

  // Returns the next one.
  Chunk* release(Chunk* chunk);

  Arena& arena_;
  const Actors& byRank_;
  Time present_ = 0;
  std::array<Dial, 4> dials_;
};

}  // namespace brahms

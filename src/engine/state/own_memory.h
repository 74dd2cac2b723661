#pragma once

#include <bit>
#include <cstdint>

#include "engine/state/arena.h"
#include "engine/state/instance.h"

namespace brahms {

// Memory for what one instance owns. It comes from the spare room just before the instance while that lasts, and then
// from the arena. So an event finds all that it needs in one stretch, which can be fetched ahead.
class OwnMemory : public Maker<OwnMemory> {
 public:
  OwnMemory(Arena& arena, Instance& owner) : arena_(arena), owner_(owner) {}

  [[gnu::always_inline]] void* take(std::size_t bytes) const {
    const std::size_t grains = spareGrainsFor(bytes);
    if (grains > kMostGrains) return arena_.take(bytes);
    // Leaves the bits at which enough free grains begin.
    std::uint64_t starts = owner_.freeGrains;
    std::size_t length = 1;
    for (; 2 * length < grains; length *= 2) starts &= starts >> length;
    starts &= starts >> (grains - length);
    if (starts == 0) return arena_.take(bytes);
    const std::size_t first = std::countr_zero(starts);
    owner_.freeGrains ^= bitsFor(grains) << first;
    std::byte* memory = reinterpret_cast<std::byte*>(&owner_) - (first + grains) * kSpareGrain;
    ASAN_UNPOISON_MEMORY_REGION(memory, bytes);
    return memory;
  }

  [[gnu::always_inline]] void give(void* memory, std::size_t bytes) const {
    const std::size_t distance = reinterpret_cast<std::uintptr_t>(&owner_) - reinterpret_cast<std::uintptr_t>(memory);
    if (distance > owner_.shape->spareBytes) return arena_.give(memory, bytes);
    const std::size_t grains = spareGrainsFor(bytes);
    owner_.freeGrains |= bitsFor(grains) << (distance / kSpareGrain - grains);
    ASAN_POISON_MEMORY_REGION(memory, grains * kSpareGrain);
  }

 private:
  static constexpr std::size_t kMostGrains = 32;

  static std::uint64_t bitsFor(std::size_t grains) { return (std::uint64_t{1} << grains) - 1; }

  Arena& arena_;
  Instance& owner_;
};

}  // namespace brahms

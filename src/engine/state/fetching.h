#pragma once

#include <algorithm>
#include <bit>

#include "engine/state/instance.h"
#include "support/prefetch.h"

namespace brahms {

// These start to fetch an instance's stretch of memory.

inline constexpr std::size_t kHeadLines = 8;

// All of a simple actor.
[[gnu::always_inline]] inline void fetchHead(const Instance* instance) { prefetchLines<kHeadLines>(instance); }

// An event reads little of a larger instance.
inline std::uint32_t bytesWorthFetching(const Shape& shape) { return std::min<std::uint32_t>(shape.bytes, 1024); }

// What is in use outside the head, which it reads, and the spare room that would be taken next.
[[gnu::always_inline]] inline void fetchRest(const Instance& instance) {
  constexpr std::ptrdiff_t kHead = kHeadLines * kCacheLine;
  constexpr std::size_t kGrainsToCome = 8;
  const Shape& shape = *instance.shape;
  if (shape.spareBytes != 0) {
    const std::size_t grains = std::bit_width(instance.freeGrains ^ shape.allGrains) + kGrainsToCome;
    prefetchRange(&instance,
                  -std::min<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(grains * kSpareGrain), shape.spareBytes), 0);
  }
  if (shape.bytes > kHead) prefetchRange(&instance, kHead, bytesWorthFetching(shape));
}

[[gnu::always_inline]] inline void fetchWhole(const Entry& entry) {
  if (entry.instance == nullptr) return;
  prefetchRange(entry.instance, -std::ptrdiff_t{entry.shape->spareBytes}, bytesWorthFetching(*entry.shape));
}

}  // namespace brahms

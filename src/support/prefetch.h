#pragma once

#include <cstddef>
#include <cstdint>

namespace brahms {

inline constexpr std::size_t kCacheLine = 64;

// Starts to fetch memory that will soon be needed. Any address will do.
[[gnu::always_inline]] inline void prefetchLine(const void* address) {
  __builtin_prefetch(address);
  // Else g++ takes a function that only prefetches to have no effect, and drops the call.
  asm volatile("");
}

template <std::size_t kLines>
[[gnu::always_inline]] inline void prefetchLines(const void* start) {
#pragma GCC unroll 8
  for (std::size_t line = 0; line < kLines; ++line) {
    prefetchLine(reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(start) + line * kCacheLine));
  }
}

// The bytes between two distances from an address, and perhaps a line more.
[[gnu::always_inline]] inline void prefetchRange(const void* base, std::ptrdiff_t from, std::ptrdiff_t to) {
  constexpr std::intptr_t kLine = kCacheLine;
  const auto address = reinterpret_cast<std::intptr_t>(base);
  for (std::intptr_t line = (address + from) & -kLine; line < address + to; line += 2 * kLine) {
    prefetchLines<2>(reinterpret_cast<const void*>(line));
  }
}

}  // namespace brahms

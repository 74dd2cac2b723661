#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <span>

namespace brahms {

inline constexpr std::size_t kHugePage = 2 << 20;

// For a block that is about to be filled. With small pages, a large model spends much of its time faulting them in and
// finding them again. A small block is left alone.
void preferHugePages(const void* start, std::size_t bytes);

// The same for a vector or string.
void reserveLarge(auto& items, std::size_t count) {
  items.reserve(count);
  preferHugePages(items.data(), std::span(items.data(), count).size_bytes());
}

// A block of a huge page or more begins at one, so that none of it is left to small pages.
void* allocateLarge(std::size_t bytes);
void freeLarge(void* block, std::size_t bytes);

template <typename T>
struct LargeAllocator : std::allocator<T> {
  using std::allocator<T>::allocator;
  static constexpr std::size_t kItemBytes = sizeof(std::array<T, 1>);

  T* allocate(std::size_t count) { return static_cast<T*>(allocateLarge(count * kItemBytes)); }
  void deallocate(T* block, std::size_t count) { freeLarge(block, count * kItemBytes); }
};

}  // namespace brahms

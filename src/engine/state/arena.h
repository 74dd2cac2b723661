#pragma once

#include <sanitizer/asan_interface.h>

#include <array>
#include <cstddef>
#include <memory_resource>
#include <new>
#include <utility>

#include "support/prefetch.h"

namespace brahms {

// Objects in the memory that `Memory::take` gives.
template <typename Memory>
struct Maker {
  template <typename T, typename... Arguments>
  T* make(Arguments&&... arguments) {
    return new (static_cast<Memory*>(this)->take(sizeof(T))) T{std::forward<Arguments>(arguments)...};
  }

  template <typename T>
  void destroy(T* object, std::size_t bytes = sizeof(T)) {
    object->~T();
    static_cast<Memory*>(this)->give(object, bytes);
  }
};

// All of a run's small objects. Freed ones are reused by size, and the rest go at once with the arena, so ending a run
// costs nothing for each object and no destructor needs to be called. What lives here must own nothing outside it.
class Arena final : public std::pmr::memory_resource, public Maker<Arena> {
 public:
  Arena() = default;
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena() override;

  void* take(std::size_t bytes) {
    if (bytes > kLargestSmall) return takeLarge(bytes);
    const std::size_t size = sizeClass(bytes);
    Free* block = free_[size];
    if (block == nullptr) return carve(size * kGrain);
    ASAN_UNPOISON_MEMORY_REGION(block, size * kGrain);
    free_[size] = block->next;
    prefetchLine(block->next);
    return block;
  }

  void give(void* memory, std::size_t bytes) {
    if (bytes > kLargestSmall) return giveLarge(memory);
    const std::size_t size = sizeClass(bytes);
    free_[size] = new (memory) Free{free_[size]};
    ASAN_POISON_MEMORY_REGION(memory, size * kGrain);
  }

  // All that it has taken from the system.
  [[nodiscard]] std::size_t footprint() const { return footprint_; }

 private:
  static constexpr std::size_t kGrain = 16;
  static constexpr std::size_t kLargestSmall = 4096;

  struct Free {
    Free* next;
  };
  struct alignas(kGrain) Large {
    Large* previous;
    Large* next;
    std::size_t bytes;
  };

  static std::size_t sizeClass(std::size_t bytes) { return (bytes + kGrain - 1) / kGrain; }
  void* carve(std::size_t bytes);
  void* takeLarge(std::size_t bytes);
  void giveLarge(void* memory);

  void* do_allocate(std::size_t bytes, std::size_t /*alignment*/) override { return take(bytes); }
  void do_deallocate(void* memory, std::size_t bytes, std::size_t /*alignment*/) override { give(memory, bytes); }
  [[nodiscard]] bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

  std::array<Free*, kLargestSmall / kGrain + 1> free_{};
  std::byte* next_ = nullptr;
  std::size_t left_ = 0;
  Large* large_ = nullptr;
  std::size_t footprint_ = 0;
};

}  // namespace brahms

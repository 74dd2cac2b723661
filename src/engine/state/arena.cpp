#include "engine/state/arena.h"

#include <algorithm>

#include "support/huge_pages.h"

namespace brahms {

Arena::~Arena() {
  while (large_ != nullptr) giveLarge(large_ + 1);
}

void* Arena::carve(std::size_t bytes) {
  if (left_ < bytes) {
    // It doubles, and takes whole huge pages as soon as it is likely to fill a good part of one.
    const std::size_t pages = std::min<std::size_t>(footprint_ / kHugePage + 1, 16);
    left_ =
        footprint_ < kHugePage / 8 ? std::max<std::size_t>(footprint_, 16 << 10) : pages * kHugePage - sizeof(Large);
    next_ = static_cast<std::byte*>(takeLarge(left_));
    left_ -= reinterpret_cast<std::uintptr_t>(next_ + left_) % kCacheLine;
  }
  left_ -= bytes;
  // Whole cache lines come from the far end, where they stay aligned.
  return bytes % kCacheLine == 0 ? next_ + left_ : std::exchange(next_, next_ + bytes);
}

void* Arena::takeLarge(std::size_t bytes) {
  auto* block = new (allocateLarge(sizeof(Large) + bytes)) Large{nullptr, large_, bytes};
  if (large_ != nullptr) large_->previous = block;
  large_ = block;
  footprint_ += bytes;
  return block + 1;
}

void Arena::giveLarge(void* memory) {
  Large* block = static_cast<Large*>(memory) - 1;
  (block->previous != nullptr ? block->previous->next : large_) = block->next;
  if (block->next != nullptr) block->next->previous = block->previous;
  footprint_ -= block->bytes;
  freeLarge(block, sizeof(Large) + block->bytes);
}

}  // namespace brahms

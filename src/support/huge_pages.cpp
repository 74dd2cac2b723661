#include "support/huge_pages.h"

#include <sys/mman.h>

#include <cstdint>
#include <new>

namespace brahms {

void preferHugePages(const void* start, std::size_t bytes) {
  if (bytes < kHugePage) return;
  const auto address = reinterpret_cast<std::uintptr_t>(start);
  const std::size_t skipped = -address % kHugePage;
  madvise(reinterpret_cast<void*>(address + skipped), bytes - skipped, MADV_HUGEPAGE);
}

void* allocateLarge(std::size_t bytes) {
  if (bytes < kHugePage) return operator new(bytes);
  void* block = operator new (bytes, std::align_val_t{kHugePage});
  preferHugePages(block, bytes);
  return block;
}

void freeLarge(void* block, std::size_t bytes) {
  if (bytes < kHugePage) return operator delete(block);
  operator delete (block, std::align_val_t{kHugePage});
}

}  // namespace brahms

#include "base/bulk.hpp"

#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace tact {

// Aligned by hand, since glibc's aligned allocation seldom reuses a freed block.
void* allocate_huge_pages(std::size_t bytes) {
  bytes = (bytes + huge_page - 1) / huge_page * huge_page;
  std::size_t space = bytes + huge_page;
  void** whole = static_cast<void**>(operator new(sizeof whole + space));
  void* block = whole + 1;
  std::align(huge_page, bytes, block, space);
  static_cast<void**>(block)[-1] = whole;
#ifdef __linux__
  madvise(block, bytes, MADV_HUGEPAGE);  // it is only advice, so a refusal does no harm
#endif
  return block;
}

void free_huge_pages(void* block) { operator delete(static_cast<void**>(block)[-1]); }

}  // namespace tact

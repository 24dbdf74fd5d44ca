#include "base/bulk.hpp"

#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace tact {

void* allocate_huge_pages(std::size_t bytes) {
  bytes = (bytes + huge_page - 1) / huge_page * huge_page;
  void* block = operator new(bytes, std::align_val_t{huge_page});
#ifdef __linux__
  madvise(block, bytes, MADV_HUGEPAGE);  // it is only advice, so a refusal does no harm
#endif
  return block;
}

void free_huge_pages(void* block) { operator delete(block, std::align_val_t{huge_page}); }

}  // namespace tact

#include "base/bulk.hpp"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace tact {

void prefer_huge_pages([[maybe_unused]] void* block, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
  constexpr std::size_t huge_page = 2 << 20;
  // It is only advice, so a refusal does no harm.
  if (std::align(huge_page, huge_page, block, bytes) != nullptr) {
    madvise(block, bytes - bytes % huge_page, MADV_HUGEPAGE);
  }
#endif
}

}  // namespace tact

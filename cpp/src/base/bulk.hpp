#pragma once

#include <cstddef>
#include <memory>
#include <vector>

namespace tact {

inline constexpr std::size_t huge_page = 2 << 20;

void* allocate_huge_pages(std::size_t bytes);
void free_huge_pages(void* block);

// The first touch of a large block, a small page at a time, can cost more than the work done in it.
template <class T>
struct BulkAllocator {
  using value_type = T;

  BulkAllocator() = default;
  template <class Other>
  explicit BulkAllocator(const BulkAllocator<Other>& /*other*/) {}
  bool operator==(const BulkAllocator&) const = default;

  T* allocate(std::size_t count) {
    if (bytes(count) < huge_page) return std::allocator<T>().allocate(count);
    return static_cast<T*>(allocate_huge_pages(bytes(count)));
  }
  void deallocate(T* block, std::size_t count) {
    if (bytes(count) < huge_page) return std::allocator<T>().deallocate(block, count);
    free_huge_pages(block);
  }

 private:
  static std::size_t bytes(std::size_t count) {
    return count * sizeof(T);  // NOLINT(bugprone-sizeof-expression): T may be a pointer
  }
};

// A vector that grows with the table.
template <class T>
using Bulk = std::vector<T, BulkAllocator<T>>;

}  // namespace tact

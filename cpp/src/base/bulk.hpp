#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

namespace tact {

void prefer_huge_pages(void* block, std::size_t bytes);

// The first touch of a large block, a small page at a time, can cost more than the work done in it.
template <class T>
struct BulkAllocator {
  using value_type = T;

  BulkAllocator() = default;
  template <class Other>
  explicit BulkAllocator(const BulkAllocator<Other>& /*other*/) {}
  bool operator==(const BulkAllocator&) const = default;

  T* allocate(std::size_t count) {
    constexpr std::size_t large = 4 << 20;
    T* block = std::allocator<T>().allocate(count);
    const std::size_t bytes = std::span(block, count).size_bytes();
    if (bytes >= large) prefer_huge_pages(block, bytes);
    return block;
  }
  void deallocate(T* block, std::size_t count) { std::allocator<T>().deallocate(block, count); }
};

// A vector that grows with the table.
template <class T>
using Bulk = std::vector<T, BulkAllocator<T>>;

}  // namespace tact

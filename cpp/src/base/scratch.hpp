#pragma once

#include <boost/container/small_vector.hpp>
#include <cstddef>
#include <span>

#include "base/bulk.hpp"

namespace tact {

// Working memory that stays on the stack for one question of ordinary size.
template <class T, std::size_t Inline = 64>
using Scratch = boost::container::small_vector<T, Inline, BulkAllocator<T>>;

// Resizes without clearing, for callers that go on to write every element.
template <class T, std::size_t Inline>
T* room(Scratch<T, Inline>& scratch, std::size_t size) {
  if (size != scratch.size()) scratch.resize(size, boost::container::default_init);
  return scratch.data();
}

// Boost's iterators do not declare themselves contiguous.
auto view(auto& scratch) { return std::span(scratch.data(), scratch.size()); }

}  // namespace tact

#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "base/scratch.hpp"
#include "kernel/kernel.hpp"

namespace tact {

class Question;

// Questions in the form that voting and fitting read: grouped, with every category a number, and a
// negative number for a missing one. It owns no column, and all but `answers` may be null.
struct Batch {
  std::span<const std::int64_t> offsets;  // from 0
  const std::int32_t* answers = nullptr;
  const std::uint64_t* keys = nullptr;  // by answer, for ties; null if an answer is its own key
  Scratch<const double*, 8> confidences;
  const std::int8_t* right = nullptr;  // 1, 0, or -1 if unknown; the same throughout an answer
  const std::int32_t* sources = nullptr;
  const std::int32_t* copies = nullptr;  // shared within a question by samples that are copies
  const std::int32_t* groups = nullptr;  // one a question

  [[nodiscard]] std::int64_t size() const { return std::ssize(offsets) - 1; }
  [[nodiscard]] std::int64_t samples() const { return offsets.back(); }
  [[nodiscard]] std::int64_t mean_size() const {
    return samples() / std::max<std::int64_t>(size(), 1);
  }
  [[nodiscard]] Question operator[](std::int64_t index) const;

  [[nodiscard]] const double* confidence(std::size_t column) const {
    return column < confidences.size() ? confidences[column] : nullptr;
  }
  [[nodiscard]] kernel::Batch for_kernel() const { return {offsets, answers, confidence(0)}; }
};

// One question of a batch. A column that the batch lacks is empty.
class Question {
 public:
  Question(const Batch& batch, std::int64_t index)
      : batch_(&batch),
        index_(index),
        begin_(batch.offsets[index]),
        size_(batch.offsets[index + 1] - begin_) {}

  [[nodiscard]] std::int64_t index() const { return index_; }
  [[nodiscard]] std::size_t size() const { return size_; }

  // Its first samples alone.
  [[nodiscard]] Question first(std::size_t size) const {
    Question shorter = *this;
    shorter.size_ = std::min(size, size_);
    return shorter;
  }

  // Its part of any array that has an element for each of the batch's samples.
  template <class T>
  [[nodiscard]] std::span<T> of(T* column) const {
    return column != nullptr ? std::span(column + begin_, size_) : std::span<T>();
  }

  [[nodiscard]] auto answers() const { return of(batch_->answers); }
  [[nodiscard]] auto confidences(std::size_t column) const {
    return of(batch_->confidence(column));
  }
  [[nodiscard]] std::size_t confidence_columns() const { return batch_->confidences.size(); }
  [[nodiscard]] auto right() const { return of(batch_->right); }
  [[nodiscard]] auto sources() const { return of(batch_->sources); }
  [[nodiscard]] auto copies() const { return of(batch_->copies); }

  [[nodiscard]] std::int32_t group() const {
    return batch_->groups != nullptr ? batch_->groups[index_] : -1;
  }
  [[nodiscard]] std::uint64_t key(std::int32_t answer) const {
    return batch_->keys != nullptr ? batch_->keys[answer] : static_cast<std::uint64_t>(answer);
  }
  [[nodiscard]] bool labelled() const {
    return std::ranges::any_of(right(), [](std::int8_t right) { return right >= 0; });
  }

 private:
  const Batch* batch_;
  std::int64_t index_;
  std::int64_t begin_;
  std::size_t size_;
};

inline Question Batch::operator[](std::int64_t index) const { return {*this, index}; }

}  // namespace tact

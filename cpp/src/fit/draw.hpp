#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "table/batch.hpp"
#include "table/index.hpp"

// Seeded draws of questions and samples. They go by content, so that no draw depends on the order
// of the caller's rows or on how its answers are numbered.
namespace tact {

// Copies of some of a batch's questions, with the same columns.
class Dataset {
 public:
  Dataset(const Batch& source, std::int64_t expected_samples);

  void clear();
  void add_part(std::int64_t question, std::span<const std::int32_t> samples);
  void add_whole(std::int64_t question);

  // It lasts until the next change.
  [[nodiscard]] Batch batch() const;

 private:
  void add(const Question& from, const auto& append);

  const Batch& source_;
  Bulk<std::int64_t> offsets_{0};
  Bulk<std::int32_t> answers_;
  std::vector<Bulk<double>> confidences_;
  Bulk<std::int8_t> right_;
  Bulk<std::int32_t> sources_;
  Bulk<std::int32_t> copies_;
  Bulk<std::int32_t> groups_;
};

// Lists one question's samples in an order that depends on their content alone.
class SampleOrder {
 public:
  // The same for any two questions that differ only in order and numbering.
  std::uint64_t fingerprint(const Question& question);

  // With `graded_only`, leaves out the samples that are not known to be right or wrong.
  Bulk<std::int32_t> sorted(const Question& question, bool graded_only);

 private:
  __extension__ using Key = unsigned __int128;

  CodeIndex answers_;
  CodeIndex copies_;
  Scratch<std::uint64_t> samples_;
  Scratch<std::uint64_t> totals_;
  Bulk<Key> keys_;
};

// The questions in an order that depends on their content alone. Like ones stand together, so
// taking every nth gives a stratified sample.
Bulk<std::int32_t> in_content_order(const Batch& batch, std::span<const std::int32_t> questions);

struct Draw {
  std::int64_t questions = INT64_MAX;  // at most, evenly spaced
  std::int64_t samples = INT64_MAX;    // at most, of each
  std::int64_t orders = 1;             // each question comes this many times running, reshuffled
  std::uint64_t seed = 0;
  bool graded_only = true;
};

Dataset draw(const Batch& batch, std::span<const std::int32_t> questions, const Draw& how);

}  // namespace tact

#pragma once

#include <cstdint>
#include <vector>

#include "fit/judgement.hpp"
#include "table/batch.hpp"

namespace tact {

// What the labels say about the first confidence column.
class Labels {
 public:
  Labels(const Batch& batch, std::size_t groups);
  Labels(const Labels&) = delete;
  Labels& operator=(const Labels&) = delete;

  // The batch, less every answer that is not known to be right or wrong.
  [[nodiscard]] const Batch& graded() const { return graded_; }

  // The questions that have a label, and those of them with both right and wrong samples.
  [[nodiscard]] const Bulk<std::int32_t>& questions() const { return questions_; }
  [[nodiscard]] const Bulk<std::int32_t>& mixed() const { return mixed_; }

  // TACT as published: a group of 30 labelled questions stands alone.
  [[nodiscard]] Judgement as_published() const;

  // Groups share their evidence as far as they agree.
  [[nodiscard]] Judgement with_random_effects() const;

 private:
  struct Counts {
    std::int64_t questions = 0;
    std::int64_t samples = 0;
    std::int64_t right = 0;

    [[nodiscard]] GammaMap map() const {
      return GammaMap::with_labels(static_cast<double>(right) / std::max<std::int64_t>(samples, 1));
    }
  };

  [[nodiscard]] Judgement judge(const Estimate& overall, const std::vector<Estimate>& own) const;

  Batch graded_;
  Bulk<std::int32_t> graded_answers_;
  Bulk<std::int32_t> questions_;
  Bulk<std::int32_t> mixed_;
  Bulk<Pairs> pairs_;
  Counts counts_;
  std::vector<Counts> group_counts_;
};

}  // namespace tact

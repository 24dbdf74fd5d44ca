#pragma once

#include <cstdint>
#include <memory>

#include "decide/decide.hpp"
#include "table/reader.hpp"
#include "vote/tally.hpp"

namespace tact {

// One thread's working state for deciding runs of questions, from `first` up to `last`.
class Voter {
 public:
  Voter(const Questions& questions, const VoteOptions& options, const Decisions& out);
  Voter(const Voter&) = delete;
  Voter& operator=(const Voter&) = delete;

  void vote(std::int64_t first, std::int64_t last, FullTally* full_tally);
  void stop(std::int64_t first, std::int64_t last, std::int32_t* more);
  void replay(std::int64_t first, std::int64_t last);

 private:
  const Batch& adopt(const Batch& batch);
  void vote_in_kernel(const Batch& batch, std::int64_t first);
  void tally_each(const Batch& batch, std::int64_t first, const auto& then);
  void record(const Batch& batch, std::int64_t index, std::int64_t question);
  void record_answer(std::int64_t index, std::int64_t question, std::int32_t answer);
  void record_given_rows(std::int64_t first, std::int64_t last);
  void record_standings(const Batch& batch, std::int64_t index, std::int64_t question,
                        FullTally& full_tally);
  [[nodiscard]] StopRule stop_rule() const;
  std::int64_t samples_wanted(const StopRule& rule, const Question& counted);

  const Questions& questions_;
  const VoteOptions& options_;
  const Decisions& out_;
  const Calibration* calibration_ = nullptr;
  Rule rule_;
  Wanted wanted_;
  Reader reader_;
  Tally tally_;
  Scratch<double> ranks_;
  std::unique_ptr<kernel::Memory> kernel_memory_;
};

}  // namespace tact

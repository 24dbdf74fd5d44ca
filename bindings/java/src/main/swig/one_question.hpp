// The vote on one question, in one block of memory. It calls back into the JVM twice, where invoke
// would do so eight times, and allocates no reply. OneQuestion.java writes the block.
#ifndef TACT_ONE_QUESTION_HPP
#define TACT_ONE_QUESTION_HPP

#include <tact.h>

#include <array>
#include <cstdint>
#include <exception>

namespace tact::flat {

// The start of the block. The options' plan, the answers' offsets in the block, the confidences and
// the answers' text follow it.
struct OneQuestion {
  std::int64_t answer_row;
  double probability;
  double share;
  std::int32_t votes;
  std::int32_t samples;
  std::int8_t tied;
  std::int8_t status;

  alignas(std::int64_t) std::int32_t plan_words;
  std::int32_t rows;
};
static_assert(sizeof(OneQuestion) == 48);

// Fills in the decision, and returns the call's status.
inline int vote_one(OneQuestion* block, int /*length*/, Bytes model) noexcept try {
  const Words plan(reinterpret_cast<const std::int64_t*>(block + 1), block->plan_words);
  const std::int64_t* offsets = plan.data() + plan.size();
  const tact_confidence confidence{nullptr,
                                   reinterpret_cast<const double*>(offsets + block->rows + 1)};
  const std::array<std::int64_t, 2> question{0, block->rows};

  Request request(plan, {}, {}, {});
  request.options.model = model.empty() ? nullptr : model.data();
  request.options.model_length = std::ssize(model);
  tact_samples& samples = request.samples;
  samples.sample_count = block->rows;
  samples.question_count = 1;
  samples.offsets = question.data();
  samples.answer = {nullptr, nullptr, reinterpret_cast<const char*>(block), offsets, block->rows};
  samples.confidences = &confidence;
  samples.confidence_count = 1;

  tact_decisions decision{.size = sizeof decision,
                          .capacity = 1,
                          .count = 0,
                          .first_row = nullptr,
                          .answer_row = &block->answer_row,
                          .answer = nullptr,
                          .probability = &block->probability,
                          .share = &block->share,
                          .votes = &block->votes,
                          .samples = &block->samples,
                          .tied = &block->tied,
                          .status = &block->status,
                          .correct = nullptr};
  return tact_vote(&samples, &request.options, &decision, nullptr, nullptr);
} catch (const std::exception&) {
  return TACT_INVALID_ARGUMENT;
}

}  // namespace tact::flat

#endif

// How a reader picks the sample that spells an answer for a decision.

#include <algorithm>
#include <tuple>

#include "table/reader.hpp"

namespace tact {

std::int64_t Reader::spokesman(std::int64_t index, std::int32_t answer) const {
  const Question question = batch_[index];
  const auto answers = question.answers();
  const std::int64_t first = std::ranges::find(answers, answer) - answers.begin();
  if (!classes_) return first;

  const auto spellings = question.of(spellings_.data());
  std::int32_t lead = 0;
  for (std::size_t i = first; i < answers.size(); ++i) {
    lead += 2 * static_cast<std::int32_t>(spellings[i] == spellings[first]) -
            static_cast<std::int32_t>(answers[i] == answer);
  }
  if (lead > 0) return first;  // its spelling has an outright majority

  CodeIndex distinct;
  distinct.build(answers);
  Scratch<std::int32_t> all(distinct.size());
  spokesmen(index, distinct, view(all));
  return all[distinct.number_at(first)];
}

void Reader::spokesmen(std::int64_t index, const CodeIndex& answers,
                       std::span<std::int32_t> out) const {
  const Question question = batch_[index];
  const auto size = static_cast<std::int32_t>(question.size());
  for (std::int32_t i = size; i-- > 0;) {
    if (answers.number_at(i) >= 0) out[answers.number_at(i)] = i;
  }
  if (!classes_) return;

  CodeIndex spellings;
  spellings.build(question.of(spellings_.data()));
  Scratch<std::int32_t> uses(spellings.size());
  for (std::int32_t i = 0; i < size; ++i) {
    if (answers.number_at(i) >= 0) ++uses[spellings.number_at(i)];
  }
  const auto preference = [&](std::int32_t sample) {
    const std::int32_t spelling = spellings.number_at(sample);
    const std::string_view text = classes_->text(spellings[spelling].code);
    return std::tuple(-uses[spelling], text.size(), text);
  };
  for (std::int32_t i = 0; i < size; ++i) {
    if (answers.number_at(i) < 0) continue;
    std::int32_t& best = out[answers.number_at(i)];
    if (preference(i) < preference(best)) best = i;
  }
}

}  // namespace tact

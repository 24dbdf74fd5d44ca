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
  for (std::int32_t answer = 0; answer < answers.size(); ++answer)
    out[answer] = answers[answer].first;
  if (!classes_) return;

  CodeIndex spellings;
  spellings.build(batch_[index].of(spellings_.data()));
  const auto preference = [&](std::int32_t sample) {
    const kernel::Group& spelling = spellings[spellings.number_at(sample)];
    const std::string_view text = classes_->text(spelling.code);
    return std::tuple(-spelling.size, text.size(), text);
  };
  for (std::int32_t spelling = 0; spelling < spellings.size(); ++spelling) {
    const std::int32_t sample = spellings[spelling].first;
    if (answers.number_at(sample) < 0) continue;
    std::int32_t& best = out[answers.number_at(sample)];
    if (preference(sample) < preference(best)) best = sample;
  }
}

}  // namespace tact

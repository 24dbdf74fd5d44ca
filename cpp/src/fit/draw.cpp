#include "fit/draw.hpp"

#include <algorithm>
#include <bit>
#include <boost/sort/pdqsort/pdqsort.hpp>
#include <cmath>
#include <tuple>

#include "base/limits.hpp"
#include "base/random.hpp"

namespace tact {
namespace {

template <class T>
const T* data_or_null(const Bulk<T>& column) {
  return column.empty() ? nullptr : column.data();
}

// Adding 0 turns -0 into 0, and every NaN is alike.
std::uint64_t bits_of(double value) {
  return std::isnan(value) ? 1 : std::bit_cast<std::uint64_t>(value + 0.0);
}

// Far cheaper than a fingerprint, and enough to tell most questions apart.
std::uint64_t rough_print(const Question& question) {
  std::uint64_t sum = 0;
  for (const double confidence : question.confidences(0)) {
    const std::uint64_t bits = bits_of(confidence);
    sum += bits * (bits >> 20U);
  }
  return mix(sum);
}

}  // namespace

Dataset::Dataset(const Batch& source, std::int64_t expected_samples)
    : source_(source), confidences_(source.confidences.size()) {
  answers_.reserve(expected_samples);
  for (auto& column : confidences_) column.reserve(expected_samples);
}

void Dataset::clear() {
  offsets_.resize(1);
  for (auto& column : confidences_) column.clear();
  for (auto* column : {&answers_, &sources_, &copies_, &groups_}) column->clear();
  right_.clear();
}

void Dataset::add(const Question& from, const auto& append) {
  append(answers_, from.answers());
  for (std::size_t column = 0; column < confidences_.size(); ++column) {
    append(confidences_[column], from.confidences(column));
  }
  append(right_, from.right());
  append(sources_, from.sources());
  append(copies_, from.copies());
  offsets_.push_back(std::ssize(answers_));
  if (source_.groups != nullptr) groups_.push_back(from.group());
}

void Dataset::add_part(std::int64_t question, std::span<const std::int32_t> samples) {
  add(source_[question], [samples](auto& to, auto from) {
    if (from.empty()) return;
    to.resize(to.size() + samples.size());
    std::ranges::transform(samples, to.end() - std::ssize(samples),
                           [&](auto i) { return from[i]; });
  });
}

void Dataset::add_whole(std::int64_t question) {
  add(source_[question],
      [](auto& to, auto from) { to.insert(to.end(), from.begin(), from.end()); });
}

Batch Dataset::batch() const {
  Batch batch{.offsets = offsets_,
              .answers = answers_.data(),
              .keys = source_.keys,
              .confidences = {},
              .right = data_or_null(right_),
              .sources = data_or_null(sources_),
              .copies = data_or_null(copies_),
              .groups = data_or_null(groups_)};
  for (const auto& column : confidences_) batch.confidences.push_back(data_or_null(column));
  return batch;
}

std::uint64_t SampleOrder::fingerprint(const Question& question) {
  const std::size_t size = question.size();
  std::uint64_t* samples = room(samples_, size);
  std::fill_n(samples, size, 0);
  const auto stir = [&](auto column, const auto& bits) {
    for (std::size_t i = 0; i < column.size(); ++i) samples[i] = mix(samples[i], bits(column[i]));
  };
  const auto as_is = [](auto number) { return static_cast<std::uint64_t>(number); };
  for (std::size_t column = 0; column < question.confidence_columns(); ++column) {
    stir(question.confidences(column), bits_of);
  }
  stir(question.sources(), as_is);
  const auto right = question.right();
  for (std::size_t i = 0; i < size; ++i) samples[i] += right.empty() ? 1 : as_is(right[i] + 2);

  // The first total is for samples that the index leaves out.
  const auto total_by = [&](const CodeIndex& index) {
    std::uint64_t* totals = room(totals_, index.size() + 1);
    std::fill_n(totals, index.size() + 1, 0);
    for (std::size_t i = 0; i < size; ++i) totals[index.number_at(i) + 1] += samples[i];
  };
  if (!question.copies().empty()) {
    copies_.build(question.copies());
    total_by(copies_);
    for (std::size_t i = 0; i < size; ++i) {
      const std::int32_t group = copies_.number_at(i);
      samples[i] = mix(samples[i], group < 0 ? samples[i] : totals_[group + 1]);
    }
  }
  answers_.build(question.answers());
  total_by(answers_);
  std::uint64_t fingerprint = mix(as_is(question.group()), totals_[0]);
  for (std::int32_t answer = 1; answer <= answers_.size(); ++answer) {
    fingerprint += mix(totals_[answer]);
  }
  return fingerprint;
}

Bulk<std::int32_t> SampleOrder::sorted(const Question& question, bool graded_only) {
  fingerprint(question);
  // Answers or copies that tie on content are interchangeable, if they keep one order throughout.
  const bool has_copies = !question.copies().empty();
  // The low half holds the answer, the group of copies and the sample.
  constexpr unsigned bits = 21;
  static_assert(limits::question_samples < 1 << bits);
  keys_.clear();
  for (std::size_t i = 0; i < question.size(); ++i) {
    if (graded_only && question.right()[i] < 0) continue;
    const std::uint64_t answer = answers_.number_at(i) + 1;
    const std::uint64_t copy = has_copies ? copies_.number_at(i) + 1 : 0;
    keys_.push_back(Key{mix(totals_[answer], samples_[i])} << 64U |
                    (answer << bits | copy) << bits | i);
  }
  boost::sort::pdqsort_branchless(keys_.begin(), keys_.end());
  Bulk<std::int32_t> order(keys_.size());
  std::ranges::transform(keys_, order.begin(),
                         [](Key key) { return static_cast<std::int32_t>(key % (1U << bits)); });
  return order;
}

Bulk<std::int32_t> in_content_order(const Batch& batch, std::span<const std::int32_t> questions) {
  // A rough print in the high half, and the question in the low.
  constexpr std::uint64_t low_half = UINT32_MAX;
  Bulk<std::uint64_t> keys(questions.size());
  std::ranges::transform(questions, keys.begin(), [&](std::uint32_t question) {
    return (rough_print(batch[question]) & ~low_half) | question;
  });
  boost::sort::pdqsort_branchless(keys.begin(), keys.end());
  Bulk<std::int32_t> sorted(keys.size());
  std::ranges::transform(keys, sorted.begin(), [](std::uint64_t key) { return key & low_half; });

  const auto for_each_clash = [&](const auto& visit) {
    for (std::size_t first = 0, last = 0; first < keys.size(); first = last) {
      while (last < keys.size() && (keys[last] ^ keys[first]) <= low_half) ++last;
      if (last - first > 1) visit(std::span(sorted).subspan(first, last - first));
    }
  };
  // Fingerprints are marked first, so that they are taken in the order of the samples in memory.
  Bulk<std::uint64_t> prints(batch.size());
  for_each_clash([&](auto alike) {
    for (const std::int32_t question : alike) prints[question] = 1;
  });
  SampleOrder order;
  for (std::int64_t question = 0; question < batch.size(); ++question) {
    if (prints[question] != 0) prints[question] = order.fingerprint(batch[question]);
  }
  Bulk<std::pair<std::uint64_t, std::int32_t>> pairs;
  for_each_clash([&](auto alike) {
    pairs.clear();
    for (const std::int32_t question : alike) pairs.emplace_back(prints[question], question);
    std::ranges::sort(pairs);
    std::ranges::transform(pairs, alike.begin(), [](const auto& pair) { return pair.second; });
  });
  return sorted;
}

Dataset draw(const Batch& batch, std::span<const std::int32_t> questions, const Draw& how) {
  const std::int64_t count = std::min(how.questions, std::ssize(questions));
  Dataset drawn(batch, count * how.orders * std::min(batch.mean_size() + 1, how.samples));
  SampleOrder order;
  Random random(how.seed);
  for (std::int64_t i = 0; i < count; ++i) {
    const std::int32_t question = questions[i * std::ssize(questions) / count];
    Bulk<std::int32_t> samples = order.sorted(batch[question], how.graded_only);
    for (std::int64_t repeat = 0; repeat < how.orders; ++repeat) {
      random.shuffle(samples);
      drawn.add_part(question,
                     std::span(samples).first(std::min(how.samples, std::ssize(samples))));
    }
  }
  return drawn;
}

}  // namespace tact

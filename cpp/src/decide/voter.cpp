#include "decide/voter.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace tact {
namespace {

template <class T, class Value>
void put(T* column, std::int64_t index, Value value) {
  if (column != nullptr) column[index] = static_cast<T>(value);
}

// The caller's column from `first` on, or spare room if the caller does not want it.
template <class T>
T* column_or(Scratch<T>& spare, T* column, std::int64_t first, std::int64_t size) {
  return column != nullptr ? column + first : room(spare, size);
}

// Sets the rule too, since a model says both at once.
Wanted wanted_for(const Table& table, const VoteOptions& options, const Decisions& out,
                  Rule& rule) {
  Wanted wanted;
  if (options.model != nullptr) {
    options.model->prepare(table, rule, wanted);
  } else if (options.gamma != 0 && !table.confidences.empty()) {
    rule.unseen.gamma = options.gamma;
    wanted.confidences.push_back(table.confidences.front().values);
  }
  wanted.matching = options.matching.value_or(wanted.matching);
  wanted.labels = out.correct != nullptr;
  return wanted;
}

}  // namespace

Voter::Voter(const Questions& questions, const VoteOptions& options, const Decisions& out)
    : questions_(questions),
      options_(options),
      out_(out),
      wanted_(wanted_for(questions.table(), options, out, rule_)),
      reader_(questions, wanted_) {
  if (options.model != nullptr && (out.probability != nullptr || options.min_probability > 0)) {
    calibration_ = options.model->calibration();
  }
}

const Batch& Voter::adopt(const Batch& batch) {
  if (wanted_.groups || wanted_.sources) options_.model->extend(rule_, reader_);
  return batch;
}

StopRule Voter::stop_rule() const {
  return options_.model != nullptr ? options_.model->stop_rule(options_.tolerance) : StopRule{};
}

std::int64_t Voter::samples_wanted(const StopRule& rule, const Question& counted) {
  return rule.more(rule.lead(tally_, counted, rule_), rule_, counted.group(),
                   {static_cast<std::int64_t>(counted.size()), options_.budget});
}

void Voter::tally_each(const Batch& batch, std::int64_t first, const auto& then) {
  const bool together = rule_.reads_ranks() && batch.size() > 1;
  double* ranks = together ? room(ranks_, batch.samples()) : nullptr;
  if (ranks != nullptr) kernel::rank(batch.for_kernel(), ranks, nullptr);
  for (std::int64_t index = 0; index < batch.size(); ++index) {
    const Question question = batch[index];
    tally_.count(question, rule_, question.of(ranks));
    record(batch, index, first + index);
    then(index);
  }
}

void Voter::vote(std::int64_t first, std::int64_t last, FullTally* full_tally) {
  const Batch& batch = adopt(reader_.read(first, last));
  if (full_tally == nullptr && calibration_ == nullptr && options_.min_probability == 0 &&
      !rule_.linear && !rule_.copy_weights && rule_.groups.empty()) {
    vote_in_kernel(batch, first);
  } else {
    tally_each(batch, first, [&](std::int64_t index) {
      if (full_tally != nullptr) record_standings(batch, index, first + index, *full_tally);
    });
  }
  record_given_rows(first, last);
}

void Voter::stop(std::int64_t first, std::int64_t last, std::int32_t* more) {
  const Batch& batch = adopt(reader_.read(first, last));
  const StopRule rule = stop_rule();
  tally_each(batch, first, [&](std::int64_t index) {
    put(more, first + index, samples_wanted(rule, batch[index]));
  });
  record_given_rows(first, last);
}

void Voter::replay(std::int64_t first, std::int64_t last) {
  const StopRule rule = stop_rule();
  const auto offsets = questions_.offsets();
  for (std::int64_t question = first; question < last; ++question) {
    const Batch* batch = nullptr;
    const std::int64_t used =
        tact::replay(offsets[question + 1] - offsets[question], [&](std::int64_t samples) {
          batch = &adopt(reader_.read_start(question, samples));
          tally_.count((*batch)[0], rule_);
          return samples_wanted(rule, (*batch)[0]);
        });
    reader_.read_labels();
    record(*batch, 0, question);
    put(out_.samples, question, used);
  }
  record_given_rows(first, last);
}

// In loops of their own, these look-ups can wait for memory together.
void Voter::record_given_rows(std::int64_t first, std::int64_t last) {
  for (auto question = first; out_.first_row != nullptr && question < last; ++question) {
    out_.first_row[question] = reader_.first_given_row(question);
  }
  for (auto question = first; out_.answer_row != nullptr && question < last; ++question) {
    out_.answer_row[question] = questions_.given_row(out_.answer_row[question]);
  }
}

void Voter::vote_in_kernel(const Batch& batch, std::int64_t first) {
  const std::int64_t size = batch.size();
  Scratch<std::int32_t> answers;
  Scratch<double> shares;
  Scratch<std::int32_t> votes;
  Scratch<std::int32_t> samples;
  Scratch<std::int8_t> tied;
  const kernel::Leaders leaders{
      column_or(answers, out_.answer, first, size), column_or(shares, out_.share, first, size),
      column_or(votes, out_.votes, first, size), column_or(samples, out_.samples, first, size),
      column_or(tied, out_.tied, first, size)};
  kernel::vote(batch.for_kernel(), rule_.unseen.gamma, leaders, kernel_memory_);

  if (out_.probability != nullptr) std::fill_n(out_.probability + first, size, not_a_number);
  if (out_.status != nullptr) {
    std::transform(leaders.samples, leaders.samples + size, out_.status + first, [](auto count) {
      return static_cast<std::int8_t>(count > 0 ? Status::decided : Status::no_answer);
    });
  }
  if (out_.answer_row != nullptr || out_.correct != nullptr ||
      questions_.table().answer.is_text()) {
    for (std::int64_t index = 0; index < size; ++index) {
      if (leaders.close[index] == 0) record_answer(index, first + index, leaders.answer[index]);
    }
  }
  const std::string_view flags(reinterpret_cast<const char*>(leaders.close), size);
  for (auto found = flags.find(1); found != flags.npos; found = flags.find(1, found + 1)) {
    const auto index = static_cast<std::int64_t>(found);
    tally_.count(batch[index], rule_);
    record(batch, index, first + index);
  }
}

void Voter::record(const Batch& batch, std::int64_t index, std::int64_t question) {
  const bool answered = tally_.winner() >= 0;
  const double probability = answered && calibration_ != nullptr
                                 ? calibration_->probability(tally_.lead(batch[index], rule_))
                                 : not_a_number;
  Status status = tally_.off_scale() ? Status::off_scale : Status::decided;
  if (options_.min_probability > 0 && !(probability >= options_.min_probability))
    status = Status::abstained;
  if (!answered) status = Status::no_answer;

  record_answer(index, question, status == Status::abstained ? -1 : tally_.winning_answer());
  put(out_.probability, question, probability);
  put(out_.share, question, answered ? tally_.share() : not_a_number);
  put(out_.votes, question, answered ? tally_.standings()[tally_.winner()].votes : 0);
  put(out_.samples, question, tally_.answers().present());
  put(out_.tied, question, tally_.tied());
  put(out_.status, question, status);
}

// Everything about a decision that refers back to the table.
void Voter::record_answer(std::int64_t index, std::int64_t question, std::int32_t answer) {
  const Column& column = questions_.table().answer;
  const bool find_sample =
      answer >= 0 && (out_.answer_row != nullptr || out_.correct != nullptr || column.is_text());
  const std::int64_t sample = find_sample ? reader_.spokesman(index, answer) : -1;
  const std::int64_t row = find_sample ? reader_.row(index, sample) : -1;
  if (column.is_text()) answer = row >= 0 && column.codes != nullptr ? column.codes[row] : -1;
  put(out_.answer_row, question, row);
  put(out_.answer, question, answer);
  if (out_.correct != nullptr) {
    const auto right = reader_.batch()[index].right();
    put(out_.correct, question, sample >= 0 && !right.empty() ? right[sample] : -1);
  }
}

void Voter::record_standings(const Batch& batch, std::int64_t index, std::int64_t question,
                             FullTally& full_tally) {
  const auto standings = tally_.standings();
  const CodeIndex& answers = tally_.answers();
  Scratch<std::int32_t> order(standings.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::int32_t number) {
    const double score = standings[number].score;
    return std::tuple(number != tally_.winner(), std::isnan(score) ? 0 : -score,
                      batch[index].key(answers[number].code));
  });
  Scratch<std::int32_t> spokesmen(standings.size());
  reader_.spokesmen(index, answers, view(spokesmen));

  const auto given_row = [&](auto sample) {
    return questions_.given_row(reader_.row(index, static_cast<std::int64_t>(sample)));
  };
  Scratch<std::int64_t> entries(standings.size());
  for (const std::int32_t number : order) {
    const std::int64_t entry = entries[number] = full_tally.count++;
    if (entry >= full_tally.capacity) continue;
    put(full_tally.question, entry, question);
    put(full_tally.answer_row, entry, given_row(spokesmen[number]));
    put(full_tally.votes, entry, standings[number].votes);
    put(full_tally.score, entry, standings[number].score);
  }
  const Scratch<double> factors = tally_.sample_factors(batch[index], rule_);
  for (std::size_t i = 0; i < factors.size(); ++i) {
    const std::int64_t row = given_row(i);
    put(full_tally.sample_answer, row,
        answers.number_at(i) < 0 ? -1 : entries[answers.number_at(i)]);
    put(full_tally.sample_weight, row, factors[i]);
  }
}

}  // namespace tact

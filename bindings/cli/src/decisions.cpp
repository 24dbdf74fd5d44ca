#include "decisions.hpp"

#include <algorithm>
#include <tuple>

#include "failure.hpp"
#include "terminal.hpp"

namespace tact::cli {
namespace {

template <typename Entry>
Entry* room(std::vector<Entry>& entries, std::size_t count) {
  entries.resize(count);
  return entries.data();
}

struct Spelling {
  std::int64_t entry;  // in the tally
  std::int32_t code;
  std::int64_t count;
};

// In the tally's order, and then the commonest first.
std::vector<Spelling> count_spellings(const std::vector<std::int64_t>& entries,
                                      const std::vector<std::int32_t>& codes) {
  std::vector<Spelling> all;
  for (std::size_t row = 0; row < entries.size(); ++row) {
    if (entries[row] >= 0) all.push_back({entries[row], codes[row], 1});
  }
  std::ranges::sort(all, {}, [](const Spelling& s) { return std::pair(s.entry, s.code); });
  std::vector<Spelling> distinct;
  for (const Spelling& one : all) {
    if (distinct.empty() || distinct.back().entry != one.entry ||
        distinct.back().code != one.code) {
      distinct.push_back(one);
    } else {
      ++distinct.back().count;
    }
  }
  std::ranges::sort(distinct, {},
                    [](const Spelling& s) { return std::tuple(s.entry, -s.count, s.code); });
  return distinct;
}

}  // namespace

Decisions::Decisions(const Samples& samples) : samples_(samples) {
  const std::size_t count = samples.question_count();
  out_.capacity = static_cast<std::int64_t>(count);
  out_.answer = room(answer_, count);
  out_.probability = room(probability_, count);
  out_.share = room(share_, count);
  out_.votes = room(votes_, count);
  out_.samples = room(used_, count);
  out_.tied = room(tied_, count);
  out_.status = room(status_, count);
  out_.correct = room(correct_, count);
}

std::vector<OutputColumn> Decisions::columns(const Arguments& arguments) const {
  // The reader and the library both number questions as they first appear.
  const Strings& questions = samples_.question().labels.strings();
  const Strings& answers = samples_.answer().labels.strings();
  std::vector<OutputColumn> all{
      {"question", [&](std::size_t i) { return questions[i]; }},
      {"answer", [&, this](std::size_t i) { return answer_[i] < 0 ? "" : answers[answer_[i]]; }},
      {"probability", [this](std::size_t i) { return probability_[i]; }},
      {"share", [this](std::size_t i) { return share_[i]; }},
      {"votes", [this](std::size_t i) { return std::int64_t{votes_[i]}; }},
      {"samples", [this](std::size_t i) { return std::int64_t{used_[i]}; }},
      {"tied", [this](std::size_t i) { return tied_[i] != 0; }},
      {"status",
       [this](std::size_t i) { return std::string_view(tact_decision_status_name(status_[i])); }},
  };
  const ColumnNames& flags = arguments.columns;
  if (!(flags.gold.value_or("") + flags.correct.value_or("") + arguments.gold_file).empty()) {
    all.push_back({"correct", [this](std::size_t i) {
                     return correct_[i] < 0 ? Value() : Value(correct_[i] != 0);
                   }});
  }
  return all;
}

void Decisions::note_accuracy(const Arguments& arguments) const {
  const auto right = static_cast<std::size_t>(std::ranges::count(correct_, 1));
  const std::size_t known = right + std::ranges::count(correct_, 0);
  if (known == 0) return;
  print_note(arguments,
             "right on " + std::to_string(right) + " of " + counted(known, "labelled question"));
}

Tally::Tally(const Samples& samples) : samples_(samples) {
  const std::size_t count = samples.size();
  out_.capacity = out_.sample_capacity = static_cast<std::int64_t>(count);
  out_.answer_row = room(answer_row_, count);
  out_.votes = room(votes_, count);
  out_.score = room(score_, count);
  out_.sample_answer = room(sample_answer_, count);
  out_.sample_weight = room(sample_weight_, count);
}

std::string_view Tally::question_of(std::int64_t entry) const {
  return samples_.question().label(answer_row_[entry]);
}

std::string_view Tally::answer_of(std::int64_t entry) const {
  return entry < 0 ? "" : samples_.answer().label(answer_row_[entry]);
}

void Tally::write_answers(const Arguments& arguments) const {
  write_rows(arguments,
             {{"question", [&](std::size_t i) { return question_of(i); }},
              {"answer", [&](std::size_t i) { return answer_of(i); }},
              {"votes", [&](std::size_t i) { return std::int64_t{votes_[i]}; }},
              {"score", [&](std::size_t i) { return score_[i]; }}},
             out_.count);
}

void Tally::write_samples(const Arguments& arguments) const {
  std::vector<OutputColumn> columns{
      {"question", [&](std::size_t row) { return samples_.question().label(row); }},
      {"answer", [&](std::size_t row) { return samples_.answer().label(row); }},
      {"counted_as", [&](std::size_t row) { return answer_of(sample_answer_[row]); }}};
  const tact_samples view = samples_.view();
  for (const tact_confidence& confidence : std::span(view.confidences, view.confidence_count)) {
    columns.push_back({confidence.name, [&](std::size_t row) { return confidence.values[row]; }});
  }
  columns.push_back({"weight", [&](std::size_t row) { return sample_weight_[row]; }});
  write_rows(arguments, columns, samples_.size());
}

void Tally::write_spellings(const Arguments& arguments) const {
  std::vector<Spelling> rows = count_spellings(sample_answer_, samples_.answer().codes);
  if (!arguments.all) {
    std::erase_if(rows, [&](const Spelling& one) { return one.count == votes_[one.entry]; });
  }
  const Strings& spellings = samples_.answer().labels.strings();
  write_rows(arguments,
             {{"question", [&](std::size_t i) { return question_of(rows[i].entry); }},
              {"answer", [&](std::size_t i) { return answer_of(rows[i].entry); }},
              {"spelling", [&](std::size_t i) { return spellings[rows[i].code]; }},
              {"count", [&](std::size_t i) { return rows[i].count; }}},
             rows.size());
  if (rows.empty()) print_note(arguments, "no spellings were merged");
}

}  // namespace tact::cli

#include "gold.hpp"

#include <algorithm>
#include <span>

#include "failure.hpp"
#include "files.hpp"
#include "samples.hpp"
#include "terminal.hpp"

namespace tact::cli {
namespace {

// For each row of `keys`, the code of the question that it names, or -1.
std::vector<std::int32_t> match_questions(const Column& keys, const Column& questions) {
  Dictionary known = questions.labels;
  const std::vector<std::int32_t> recoded = known.encode(keys.labels.strings());
  const auto count = static_cast<std::int32_t>(questions.labels.strings().size());
  std::vector<std::int32_t> matches = keys.codes;
  for (std::int32_t& code : matches) code = code >= 0 && recoded[code] < count ? recoded[code] : -1;
  return matches;
}

std::size_t count_present(const std::vector<std::int32_t>& codes) {
  return std::ranges::count_if(codes, [](std::int32_t code) { return code >= 0; });
}

std::vector<std::int32_t> placeholders_in(const Strings& labels) {
  std::vector<std::int32_t> codes;
  for (std::size_t code = 0; code < labels.size(); ++code) {
    if (marks_missing(labels[code]) && !same_name(labels[code], "none")) {
      codes.push_back(static_cast<std::int32_t>(code));
    }
  }
  return codes;
}

}  // namespace

Column read_gold_file(const Arguments& arguments, const Column& questions) {
  const std::string& path = arguments.gold_file;
  const std::optional<std::string>& flag = arguments.columns.gold;
  Table table = read_file(arguments, path,
                          {{flag.value_or("gold")},
                           {flag ? "" : "answer"},
                           {questions.name},
                           {"question"},
                           {"custom_id"},
                           {"id"}});
  Column& gold = table.columns[table.columns[0].present || !table.columns[1].present ? 0 : 1];
  if (!gold.present) {
    throw Failure(no_such_column(path, table, gold.name) + "; name one with --gold");
  }
  // A benchmark often has both an id and the question's wording: take the one that the samples use.
  std::vector<std::int32_t> matches;
  for (const Column& keys : std::span(table.columns).subspan(2)) {
    matches = std::max(matches, match_questions(keys, questions),
                       [](auto& a, auto& b) { return count_present(a) < count_present(b); });
  }
  const Strings& names = questions.labels.strings();
  if (count_present(matches) == 0) {
    throw Failure(input_name(path) + " has none of the samples' questions, such as " +
                  excerpt(names[0]) + ", in a column question, custom_id or id");
  }

  std::vector<std::int32_t> by_question(names.size(), -1);
  for (std::size_t row = 0; row < matches.size(); ++row) {
    if (matches[row] < 0 || gold.codes[row] < 0) continue;
    std::int32_t& code = by_question[matches[row]];
    if (code >= 0 && code != gold.codes[row]) {
      throw Failure(input_name(path) + " gives question " + excerpt(names[matches[row]]) +
                    " two gold answers: " + excerpt(gold.labels.strings()[code]) + " and " +
                    excerpt(gold.label(row)));
    }
    code = gold.codes[row];
  }
  if (const std::size_t labelled = count_present(by_question); labelled < names.size()) {
    print_note(arguments, input_name(path) + " labels " + std::to_string(labelled) + " of " +
                              counted(names.size(), "question"));
  }
  gold.codes = questions.codes;
  for (std::int32_t& code : gold.codes) code = by_question[code];
  return std::move(gold);
}

void drop_placeholder_gold(const Arguments& arguments, const Column& answers, Column& gold) {
  const Strings& labels = gold.labels.strings();
  const std::vector<std::int32_t> placeholders = placeholders_in(labels);
  if (placeholders.empty()) return;
  Dictionary given = answers.labels;
  const std::vector<std::int32_t> as_answers = given.encode(labels);
  std::vector<bool> dropped(labels.size());
  for (const std::int32_t code : placeholders) {
    dropped[code] = static_cast<std::size_t>(as_answers[code]) >= answers.labels.strings().size();
    if (!dropped[code]) continue;
    print_note(arguments, "the gold answer " + excerpt(labels[code]) +
                              " is taken to mean no label, since no sample gives it");
  }
  for (std::int32_t& code : gold.codes) {
    if (code >= 0 && dropped[code]) code = -1;
  }
}

}  // namespace tact::cli

#include "arguments.hpp"

#include <cstddef>

#include "base/limits.hpp"
#include "base/words.hpp"

namespace tact::capi {
namespace {

constexpr tact_options default_options() {
  tact_options options{};
  options.tolerance = not_a_number;
  options.window = 500;
  options.threads = 1;
  return options;
}

std::string_view name_or(const char* name, std::string_view otherwise) {
  return name != nullptr && *name != '\0' ? name : otherwise;
}

void check_codes(const tact_column& column, std::int64_t rows, std::string_view role) {
  std::int32_t largest = -1;
  for (std::int64_t row = 0; row < rows; ++row) largest = std::max(largest, column.codes[row]);
  require(largest < column.string_count, role, "has a code past its last string");
}

void check_strings(const tact_column& column, std::string_view role) {
  const std::int64_t* offsets = column.offsets;
  const std::int64_t end = check_offsets(offsets, column.string_count, role);
  require(column.bytes != nullptr || end == 0, role, "has offsets but no bytes");
  for (std::int64_t i = 0; end > limits::text_bytes && i < column.string_count; ++i) {
    limits::check(offsets[i + 1] - offsets[i], limits::text_bytes, "bytes in one text");
  }
}

void read_confidences(const tact_samples& samples, Table& table) {
  require(samples.confidence_count >= 0, "confidence_count", "is negative");
  limits::check(samples.confidence_count, limits::confidences, "confidence columns");
  if (samples.confidence_count > 0) require_pointer(samples.confidences, "confidences");
  for (std::int64_t i = 0; i < samples.confidence_count; ++i) {
    const tact_confidence& column = samples.confidences[i];
    require(column.values != nullptr || table.rows == 0, "a confidence column", "has no values");
    table.confidences.push_back({name_or(column.name, ""), column.values});
  }
}

}  // namespace

std::int64_t check_offsets(const std::int64_t* offsets, std::int64_t count, std::string_view name) {
  require(count >= 0, name, "has a negative count");
  limits::check(count, limits::rows, "rows");
  require(offsets != nullptr, name, "has no offsets");
  // The sign bit gathers every negative offset and every fall, with no branch.
  auto signs = static_cast<std::uint64_t>(offsets[0]);
  for (std::int64_t i = 0; i < count; ++i) {
    const auto next = static_cast<std::uint64_t>(offsets[i + 1]);
    signs |= next | (next - static_cast<std::uint64_t>(offsets[i]));
  }
  require(signs >> 63U == 0, name, "has offsets that fall or are negative");
  return offsets[count];
}

Column read_column(const tact_column& column, std::int64_t rows, std::string_view role) {
  if (column.offsets == nullptr) {
    require(column.bytes == nullptr, role, "has bytes but no offsets");
    if (column.codes == nullptr) return {};
  } else {
    check_strings(column, role);
    if (column.codes != nullptr) {
      check_codes(column, rows, role);
    } else if (column.string_count != rows && rows > 0) {
      refuse_argument(
          role, "has " + counted(column.string_count, "string") + " for " + counted(rows, "row"));
    }
  }
  return {name_or(column.name, role), column.codes, column.bytes, column.offsets};
}

Table read_samples(const tact_samples* given, bool needs_answers) {
  const tact_samples samples = read_struct(given, "samples", offsetof(tact_samples, confidences));
  Table table;
  table.rows = samples.sample_count;
  require(table.rows >= 0, "sample_count", "is negative");
  limits::check(table.rows, limits::rows, "samples");
  std::int64_t question_rows = table.rows;
  if (samples.offsets != nullptr) {
    question_rows = samples.question_count;
    require(check_offsets(samples.offsets, question_rows, "samples") == table.rows &&
                samples.offsets[0] == 0,
            "samples", "has offsets that do not run from 0 to sample_count");
    table.offsets = std::span(samples.offsets, question_rows + 1);
  }
  table.question = read_column(samples.question, question_rows, "question");
  table.answer = read_column(samples.answer, table.rows, "answer");
  read_confidences(samples, table);
  table.gold = read_column(samples.gold, question_rows, "gold");
  table.correct = samples.correct;
  table.group = read_column(samples.group, question_rows, "group");
  table.source = read_column(samples.source, table.rows, "source");
  table.text = read_column(samples.text, table.rows, "text");
  table.copy = read_column(samples.copy, table.rows, "copy");

  require(!needs_answers || table.answer.present() || table.rows == 0, "samples", "has no answers");
  require(!table.gold.present() || !table.answer.present() ||
              table.gold.is_text() == table.answer.is_text(),
          "gold and answer", "must both be text, or both be codes");
  return table;
}

std::optional<answers::Matching> read_matching(std::int32_t matching) {
  require(matching >= TACT_MATCH_DEFAULT && matching <= TACT_MATCH_EXACT, "matching",
          "is not an enum tact_matching");
  if (matching == TACT_MATCH_DEFAULT) return {};
  return static_cast<answers::Matching>(matching);
}

Options::Options(const tact_options* options)
    : given_(options == nullptr
                 ? default_options()
                 : read_struct(options, "options", sizeof options->size, default_options())) {
  require(!(given_.tolerance < 0 || given_.tolerance > 1), "tolerance", "must be between 0 and 1");
  require(given_.budget >= 0, "budget", "is negative");
  limits::check(given_.budget, limits::question_samples, "samples in the budget");
  require(given_.threads >= 0, "threads", "is negative");
}

FitOptions Options::for_fit() const {
  FitOptions options;
  options.method = method_named(name_or(given_.rule, "auto"));
  options.matching = read_matching(given_.matching).value_or(options.matching);
  options.trust_majority = given_.trust_majority != 0;
  if (!std::isnan(given_.tolerance)) options.tolerance = given_.tolerance;
  options.budget = given_.budget;
  return options;
}

VoteOptions Options::for_vote() {
  if (given_.model != nullptr || given_.model_length != 0) {
    model_.emplace(read_bytes(given_.model, given_.model_length, "model"));
  }
  return {.model = model_ ? &*model_ : nullptr,
          .gamma = given_.gamma,
          .min_probability = given_.min_probability,
          .budget = given_.budget,
          .tolerance = given_.tolerance,
          .matching = read_matching(given_.matching),
          .threads = given_.threads,
          .progress = progress()};
}

Decisions read_decisions(tact_decisions* decisions, std::int64_t count) {
  const tact_decisions d = read_struct(decisions, "decisions", offsetof(tact_decisions, first_row));
  decisions->count = count;
  require_room(d.capacity, count, "decisions");
  return {d.first_row, d.answer_row, d.answer, d.probability, d.share,
          d.votes,     d.samples,    d.tied,   d.status,      d.correct};
}

}  // namespace tact::capi

void tact_options_init(tact_options* options, int64_t size) {
  tact::capi::write_struct(options, size, tact::capi::default_options());
}

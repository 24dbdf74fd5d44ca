#include "arguments.hpp"

#include <cstddef>

#include "base/limits.hpp"
#include "base/words.hpp"

namespace tact::capi {
namespace {

constexpr tact_options default_options{
    .size = sizeof(tact_options), .tolerance = not_a_number, .window = 500, .threads = 1};

void check_codes(const tact_column& column, std::int64_t rows, std::string_view role) {
  require(std::none_of(column.codes, column.codes + rows,
                       [&](auto code) { return code >= column.string_count; }),
          role, "has a code past its last string");
}

Scratch<Confidence, 8> read_confidences(const tact_samples& samples) {
  require(samples.confidence_count >= 0, "confidence_count", "is negative");
  limits::check(samples.confidence_count, limits::confidences, "confidence columns");
  if (samples.confidence_count > 0) require_pointer(samples.confidences, "confidences");
  Scratch<Confidence, 8> confidences;
  for (const tact_confidence& column : std::span(samples.confidences, samples.confidence_count)) {
    require(column.values != nullptr || samples.sample_count == 0, "a confidence column",
            "has no values");
    confidences.push_back({name_or(column.name, ""), column.values});
  }
  return confidences;
}

std::span<const std::int64_t> read_offsets(const tact_samples& samples) {
  if (samples.offsets == nullptr) return {};
  require(
      check_offsets(samples.offsets, samples.question_count, "samples") == samples.sample_count &&
          samples.offsets[0] == 0,
      "samples", "has offsets that do not run from 0 to sample_count");
  return {samples.offsets, static_cast<std::size_t>(samples.question_count + 1)};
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

void check_text(const tact_column& column, std::int64_t rows, std::string_view role) {
  require(column.offsets != nullptr, role, "has bytes but no offsets");
  const std::int64_t* offsets = column.offsets;
  const std::int64_t end = check_offsets(offsets, column.string_count, role);
  require(column.bytes != nullptr || end == 0, role, "has offsets but no bytes");
  for (std::int64_t i = 0; end > limits::text_bytes && i < column.string_count; ++i) {
    limits::check(offsets[i + 1] - offsets[i], limits::text_bytes, "bytes in one text");
  }
  if (column.codes != nullptr) {
    check_codes(column, rows, role);
  } else if (column.string_count != rows && rows > 0) {
    refuse_argument(
        role, "has " + counted(column.string_count, "string") + " for " + counted(rows, "row"));
  }
}

Table read_samples(const tact_samples* given, bool needs_answers) {
  const Given samples(given, "samples", offsetof(tact_samples, confidences));
  const std::int64_t rows = samples->sample_count;
  require(rows >= 0, "sample_count", "is negative");
  limits::check(rows, limits::rows, "samples");
  const std::int64_t question_rows = samples->offsets != nullptr ? samples->question_count : rows;
  Table table{.rows = rows,
              .offsets = read_offsets(*samples),
              .question = read_column(samples->question, question_rows, "question"),
              .answer = read_column(samples->answer, rows, "answer"),
              .confidences = read_confidences(*samples),
              .gold = read_column(samples->gold, question_rows, "gold"),
              .correct = samples->correct,
              .group = read_column(samples->group, question_rows, "group"),
              .source = read_column(samples->source, rows, "source"),
              .text = read_column(samples->text, rows, "text"),
              .copy = read_column(samples->copy, rows, "copy")};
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
    : given_(options != nullptr ? options : &default_options, "options", sizeof options->size,
             &default_options) {
  require(!(given_->tolerance < 0 || given_->tolerance > 1), "tolerance",
          "must be between 0 and 1");
  require(given_->budget >= 0, "budget", "is negative");
  limits::check(given_->budget, limits::question_samples, "samples in the budget");
  require(given_->threads >= 0, "threads", "is negative");
  require(given_->reserved == 0, "reserved", "must be 0");
}

FitOptions Options::for_fit() const {
  FitOptions options;
  options.method = method_named(name_or(given_->rule, "auto"));
  options.matching = read_matching(given_->matching).value_or(options.matching);
  options.trust_majority = given_->trust_majority != 0;
  if (!std::isnan(given_->tolerance)) options.tolerance = given_->tolerance;
  options.budget = given_->budget;
  return options;
}

VoteOptions Options::for_vote() {
  if (given_->model != nullptr || given_->model_length != 0) {
    model_.emplace(read_bytes(given_->model, given_->model_length, "model"));
  }
  return {.model = model_ ? &*model_ : nullptr,
          .gamma = given_->gamma,
          .min_probability = given_->min_probability,
          .budget = given_->budget,
          .tolerance = given_->tolerance,
          .matching = read_matching(given_->matching),
          .threads = given_->threads,
          .progress = progress()};
}

Decisions read_decisions(tact_decisions* decisions, std::int64_t count) {
  const Given given(decisions, "decisions", offsetof(tact_decisions, first_row));
  const tact_decisions& d = *given;
  decisions->count = count;
  require_room(d.capacity, count, "decisions");
  return {d.first_row, d.answer_row, d.answer, d.probability, d.share,
          d.votes,     d.samples,    d.tied,   d.status,      d.correct};
}

}  // namespace tact::capi

void tact_options_init(tact_options* options, int64_t size) {
  tact::capi::write_struct(options, size, tact::capi::default_options);
}

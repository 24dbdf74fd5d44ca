// One function for each call of tact.h. The R side has checked the type of every argument.
#include <numeric>

#include "outputs.h"

using namespace bridge;
using Rcpp::_;
using Rcpp::List;

namespace {

SEXP measured(const auto& measure, const Samples& samples, const Options& options) {
  int64_t bound = 0;
  check([&](tact_error* error) { return tact_json_bound(samples, &bound, error); });
  const auto call = [&](tact_buffer* json, tact_error* error) {
    return measure(samples, options, json, error);
  };
  return r_text(written(bound, call, &options));
}

List saved(std::string_view state) {
  return List::create(_["state"] = r_text(converted(tact_online_save, state)),
                      _["model"] = r_text(converted(tact_online_model, state)));
}

std::vector<int64_t> offsets_of(const Rcpp::IntegerVector& lengths) {
  std::vector<int64_t> offsets(lengths.size() + 1);
  std::inclusive_scan(lengths.begin(), lengths.end(), offsets.begin() + 1, std::plus{}, int64_t{0});
  return offsets;
}

// For each row, the first that has its code.
std::vector<int64_t> first_rows(const tact_column& column, int64_t rows) {
  std::vector<int64_t> by_code(column.string_count, rows);
  std::vector<int64_t> first(rows);
  for (int64_t row = 0; row < rows; ++row) {
    const int32_t code = column.codes[row];
    first[row] = code < 0 ? row : by_code.at(code) = std::min(by_code.at(code), row);
  }
  return first;
}

}  // namespace

// [[Rcpp::export(rng = false)]]
std::string core_version() { return tact_version(); }

// [[Rcpp::export(rng = false)]]
SEXP core_scores(SEXP confidences) {
  const int64_t count = XLENGTH(confidences);
  const double* values = REAL_RO(confidences);
  const Room<double> scores(count);
  check([&](tact_error* error) { return tact_scores(values, count, scores, count, error); });
  return scores.numbers(count);
}

// [[Rcpp::export(rng = false)]]
SEXP core_vote(SEXP table, SEXP settings) {
  const Samples samples(table);
  const Options options(settings);
  Decisions decisions(samples);
  check([&](tact_error* error) { return tact_vote(samples, options, decisions, nullptr, error); },
        &options);
  return decisions.columns();
}

// [[Rcpp::export(rng = false)]]
SEXP core_tally(SEXP table, SEXP settings) {
  const Samples samples(table);
  const Options options(settings);
  Decisions decisions(samples);
  const int64_t rows = samples.rows();
  const Room<int64_t> question(rows), answer_row(rows), sample_answer(rows);
  const Room<int32_t> votes(rows);
  const Room<double> score(rows), weight(rows);
  tact_tally tally{sizeof tally, rows,  0,    question,      answer_row,
                   votes,        score, rows, sample_answer, weight};
  check([&](tact_error* error) { return tact_vote(samples, options, decisions, &tally, error); },
        &options);
  const int64_t n = tally.count;
  return List::create(_["decisions"] = decisions.columns(), _["decision"] = question.indices(n),
                      _["answer_row"] = answer_row.indices(n), _["votes"] = votes.integers(n),
                      _["score"] = score.numbers(n), _["standing"] = sample_answer.indices(rows),
                      _["weight"] = weight.numbers(rows));
}

// [[Rcpp::export(rng = false)]]
SEXP core_stop(SEXP table, SEXP settings) {
  const Samples samples(table);
  const Options options(settings);
  Decisions decisions(samples);
  const Room<int32_t> more(samples.most_questions());
  check([&](tact_error* error) { return tact_stop(samples, options, decisions, more, error); },
        &options);
  List columns = decisions.columns();
  columns.push_back(more.integers(decisions.count()), "more");
  return columns;
}

// [[Rcpp::export(rng = false)]]
SEXP core_replay(SEXP table, SEXP settings) {
  const Samples samples(table);
  const Options options(settings);
  Decisions decisions(samples);
  check([&](tact_error* error) { return tact_replay(samples, options, decisions, error); },
        &options);
  return decisions.columns();
}

// [[Rcpp::export(rng = false)]]
SEXP core_fit(SEXP table, SEXP settings) {
  return measured(tact_fit, Samples(table), Options(settings));
}

// [[Rcpp::export(rng = false)]]
SEXP core_compare(SEXP table, SEXP settings) {
  return measured(tact_compare, Samples(table), Options(settings));
}

// [[Rcpp::export(rng = false)]]
SEXP core_report(SEXP json) { return r_text(converted(tact_report, text_of(json))); }

// [[Rcpp::export(rng = false)]]
SEXP core_choose_columns(SEXP request) {
  return r_text(converted(tact_choose_columns, text_of(request)));
}

// [[Rcpp::export(rng = false)]]
SEXP core_model_load(SEXP json) {
  const std::string bytes = converted(tact_model_load, text_of(json));
  return Rcpp::RawVector(bytes.begin(), bytes.end());
}

// [[Rcpp::export(rng = false)]]
SEXP core_online_start(SEXP settings) {
  const Options options(settings);
  return saved(written(0, [&](tact_buffer* state, tact_error* error) {
    return tact_online_start(options, state, error);
  }));
}

// [[Rcpp::export(rng = false)]]
SEXP core_online_load(SEXP json) { return saved(converted(tact_online_load, text_of(json))); }

// [[Rcpp::export(rng = false)]]
SEXP core_online_update(SEXP json, SEXP table, SEXP settings) {
  const std::string state = converted(tact_online_load, text_of(json));
  const int64_t length = std::ssize(state);
  const Samples samples(table);
  const Options options(settings);
  Decisions decisions(samples);
  int64_t bound = 0;
  check([&](tact_error* error) {
    return tact_online_bound(state.data(), length, samples, &bound, error);
  });
  const auto update = [&](tact_buffer* next, tact_error* error) {
    return tact_online_update(state.data(), length, samples, options, decisions, next, error);
  };
  List result = saved(written(bound, update, &options));
  result.push_back(decisions.columns(), "decisions");
  return result;
}

// [[Rcpp::export(rng = false)]]
SEXP core_answer_keys(SEXP answers, SEXP settings) {
  const Column column(answers);
  tact_column view = column.view("answers");
  const int64_t rows = XLENGTH(answers);
  // Repeats go as missing, so each answer is read once and a message still names the right row.
  const std::vector<int64_t> first = first_rows(view, rows);
  std::vector<int32_t> codes(rows);
  for (int64_t row = 0; row < rows; ++row) codes[row] = first[row] == row ? view.codes[row] : -1;
  view.codes = codes.data();

  int32_t matching = TACT_MATCH_DEFAULT;
  take(settings, "matching", matching);
  const Room<int64_t> offsets(rows + 1);
  const std::string keys = written(64 * rows, [&](tact_buffer* bytes, tact_error* error) {
    return tact_answer_keys(&view, rows, matching, bytes, offsets, rows, error);
  });
  Rcpp::CharacterVector result = r_strings(keys, offsets, rows);
  for (int64_t row = 0; row < rows; ++row) result[row] = result[first[row]];
  return result;
}

// [[Rcpp::export(rng = false)]]
SEXP core_extract(SEXP texts, SEXP name) {
  const Column column(texts);
  const tact_column view = column.view(text_of(name).data());
  const int64_t rows = XLENGTH(texts);
  const Room<int64_t> offsets(rows + 1);
  const Room<double> confidences(rows);
  const std::string answers = written(64 * rows, [&](tact_buffer* bytes, tact_error* error) {
    return tact_extract(&view, rows, bytes, offsets, confidences, rows, error);
  });
  return List::create(_["answer"] = r_strings(answers, offsets, rows),
                      _["confidence"] = confidences.numbers(rows));
}

// `values` are the sampled tokens', or, if `list_lengths` is given, each token's top list in turn.
// [[Rcpp::export(rng = false)]]
SEXP core_logprob_confidence(SEXP values, Rcpp::IntegerVector token_counts, SEXP list_lengths,
                             std::string measure) {
  const int64_t count = token_counts.size();
  const std::vector<int64_t> offsets = offsets_of(token_counts);
  std::vector<int64_t> top_offsets;
  tact_logprobs logprobs{sizeof logprobs, count, offsets.data()};
  if (list_lengths == R_NilValue) {
    logprobs.sampled = REAL_RO(values);
  } else {
    top_offsets = offsets_of(list_lengths);
    logprobs.top_offsets = top_offsets.data();
    logprobs.top = REAL_RO(values);
  }
  const Room<double> confidences(count);
  check([&](tact_error* error) {
    return tact_logprob_confidence(&logprobs, measure.c_str(), confidences, count, error);
  });
  return confidences.numbers(count);
}

// [[Rcpp::export(rng = false)]]
SEXP core_copies(SEXP table, SEXP settings) {
  const Samples samples(table);
  const Options options(settings);
  const int64_t rows = samples.rows();
  const Room<int64_t> first(rows);
  check([&](tact_error* error) { return tact_copies(samples, options, first, rows, error); },
        &options);
  return first.indices(rows);
}

// [[Rcpp::export(rng = false)]]
SEXP core_simulate(SEXP settings) {
  tact_simulation simulation;
  tact_simulation_init(&simulation, sizeof simulation);
  take(settings, "cell", simulation.cell);
  take(settings, "kappa", simulation.kappa);
  take(settings, "questions", simulation.questions);
  take(settings, "samples", simulation.samples);
  take(settings, "seed", simulation.seed);
  check([&](tact_error* error) {
    const int32_t status = tact_simulate(&simulation, error);
    return status == TACT_BUFFER_TOO_SMALL ? TACT_OK : status;
  });

  const int64_t rows = simulation.capacity = simulation.count;
  const Room<int32_t> question(rows), answer(rows), gold(rows), group(rows), copy(rows);
  const Room<double> confidence(rows);
  simulation.question = question;
  simulation.answer = answer;
  simulation.confidence = confidence;
  simulation.gold = gold;
  simulation.group = group;
  simulation.copy = copy;
  check([&](tact_error* error) { return tact_simulate(&simulation, error); });
  return List::create(_["question"] = question.integers(rows), _["answer"] = answer.integers(rows),
                      _["confidence"] = confidence.numbers(rows), _["gold"] = gold.integers(rows),
                      _["group"] = group.integers(rows), _["copy"] = copy.integers(rows));
}

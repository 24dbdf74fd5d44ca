#include "support/api.hpp"

#include <bit>
#include <ostream>

namespace tact::test {
namespace {

template <class Call, class... Arguments>
void checked(Call call, Arguments&&... arguments) {
  tact_error error{};
  const int32_t status = call(arguments..., &error);
  if (status != TACT_OK) throw Failure(status, error.message);
}

// Writes to a buffer that must be large enough.
std::string bytes_within(int64_t capacity, const BufferCall& call) {
  std::string bytes(capacity, '\0');
  tact_buffer buffer{bytes.data(), capacity};
  checked(call, &buffer);
  bytes.resize(buffer.length);
  return bytes;
}

template <class Call>
std::string converted(Call call, const std::string& input) {
  return bytes_from([&](tact_buffer* out, tact_error* error) {
    return call(input.data(), std::ssize(input), out, error);
  });
}

Json document_from(decltype(tact_fit) call, const Samples& samples, const Options& options) {
  const View view(samples);
  const tact_options c_options = options.view();
  int64_t bound = 0;
  checked(tact_json_bound, view, &bound);
  return Json::parse(bytes_within(bound, [&](tact_buffer* out, tact_error* error) {
    return call(view, &c_options, out, error);
  }));
}

// Makes room for every decision, and reads what call(samples, options, decisions, more) wrote.
template <class Call>
Decisions decisions_from(const Samples& samples, const Options& options, const Call& call) {
  const int64_t room = std::max({samples.rows(), std::ssize(samples.offsets), int64_t{1}});
  Rows first_row(room), answer_row(room);
  std::vector<int32_t> answer(room), votes(room), counts(room), more(room);
  std::vector<double> probability(room), share(room);
  std::vector<int8_t> tied(room), status(room), correct(room);
  tact_decisions out{.size = sizeof out,
                     .capacity = room,
                     .first_row = first_row.data(),
                     .answer_row = answer_row.data(),
                     .answer = answer.data(),
                     .probability = probability.data(),
                     .share = share.data(),
                     .votes = votes.data(),
                     .samples = counts.data(),
                     .tied = tied.data(),
                     .status = status.data(),
                     .correct = correct.data()};
  const tact_options c_options = options.view();
  call(View(samples), &c_options, &out, more.data());

  Decisions decisions;
  for (int64_t q = 0; q < out.count; ++q) {
    decisions.push_back({answer_row[q] < 0 ? "" : samples.answer.at(answer_row[q]), answer[q],
                         first_row[q], answer_row[q], probability[q], share[q], votes[q], counts[q],
                         tied[q] != 0, tact_decision_status_name(status[q]), correct[q], more[q]});
  }
  return decisions;
}

std::vector<std::string> split(const std::string& bytes, const Rows& offsets) {
  std::vector<std::string> strings;
  for (size_t i = 1; i < offsets.size(); ++i) {
    strings.push_back(bytes.substr(offsets[i - 1], offsets[i] - offsets[i - 1]));
  }
  return strings;
}

}  // namespace

Failure outcome(const std::function<void()>& call) {
  try {
    call();
  } catch (const Failure& failure) {
    return failure;
  }
  return {TACT_OK, ""};
}

std::string bytes_from(const BufferCall& call) {
  tact_buffer probe{};
  call(&probe, nullptr);
  return bytes_within(probe.length, call);
}

tact_options Options::view() const {
  tact_options options;
  tact_options_init(&options, sizeof options);
  if (!model.empty()) options.model = model.data();
  options.model_length = std::ssize(model);
  options.gamma = gamma.value_or(options.gamma);
  options.min_probability = min_probability.value_or(options.min_probability);
  options.budget = budget.value_or(options.budget);
  options.tolerance = tolerance.value_or(options.tolerance);
  if (!rule.empty()) options.rule = rule.c_str();
  options.window = window.value_or(options.window);
  options.max_samples = max_samples.value_or(options.max_samples);
  options.seed = seed.value_or(options.seed);
  options.trust_majority = trust_majority;
  options.matching = matching;
  options.threads = threads.value_or(options.threads);
  return options;
}

bool Decision::operator==(const Decision& other) const {
  const auto fields = [](const Decision& d) {
    const auto bits = [](double x) { return std::isnan(x) ? -1 : std::bit_cast<int64_t>(x); };
    return std::tuple(d.answer, bits(d.probability), bits(d.share), d.votes, d.samples, d.tied,
                      d.status, d.correct, d.more);
  };
  return fields(*this) == fields(other);
}

std::ostream& operator<<(std::ostream& out, const Decision& d) {
  out.precision(17);
  return out << "{'" << d.answer << "' " << d.status << " probability=" << d.probability
             << " share=" << d.share << " votes=" << d.votes << '/' << d.samples
             << " tied=" << d.tied << " correct=" << d.correct << " more=" << d.more << '}';
}

std::vector<double> scores(const std::vector<double>& confidences) {
  std::vector<double> out(confidences.size());
  checked(tact_scores, confidences.data(), std::ssize(confidences), out.data(), std::ssize(out));
  return out;
}

Decisions vote(const Samples& samples, const Options& options) {
  return decisions_from(samples, options, [](const View& view, auto* how, auto* out, int32_t*) {
    checked(tact_vote, view, how, out, nullptr);
  });
}

Tally tally(const Samples& samples, const Options& options) {
  const int64_t rows = samples.rows();
  Tally result{Rows(rows),
               Rows(rows),
               std::vector<int32_t>(rows),
               std::vector<double>(rows),
               Rows(rows),
               std::vector<double>(rows)};
  tact_tally c_tally{.size = sizeof c_tally,
                     .capacity = rows,
                     .question = result.question.data(),
                     .answer_row = result.answer_row.data(),
                     .votes = result.votes.data(),
                     .score = result.score.data(),
                     .sample_capacity = rows,
                     .sample_answer = result.sample_answer.data(),
                     .sample_weight = result.sample_weight.data()};
  decisions_from(samples, options, [&](const View& view, auto* how, auto* out, int32_t*) {
    checked(tact_vote, view, how, out, &c_tally);
  });
  result.question.resize(c_tally.count);
  result.answer_row.resize(c_tally.count);
  result.votes.resize(c_tally.count);
  result.score.resize(c_tally.count);
  return result;
}

Decisions stop(const Samples& samples, const Options& options) {
  return decisions_from(samples, options, [](const View& view, auto* how, auto* out, auto* more) {
    checked(tact_stop, view, how, out, more);
  });
}

Decisions replay(const Samples& samples, const Options& options) {
  return decisions_from(samples, options, [](const View& view, auto* how, auto* out, int32_t*) {
    checked(tact_replay, view, how, out);
  });
}

double accuracy(const Decisions& decisions) {
  double right = 0;
  double labelled = 0;
  for (const Decision& decision : decisions) {
    right += decision.correct > 0;
    labelled += decision.correct >= 0;
  }
  return right / labelled;
}

Json fit(const Samples& samples, const Options& options) {
  return document_from(tact_fit, samples, options);
}

Json compare(const Samples& samples, const Options& options) {
  return document_from(tact_compare, samples, options);
}

std::string report(const Json& document) { return converted(tact_report, document.dump()); }

std::string load(const Json& model) { return converted(tact_model_load, model.dump()); }

Online Online::start(const Options& options) {
  const tact_options c_options = options.view();
  return {bytes_from([&](tact_buffer* out, tact_error* error) {
    return tact_online_start(&c_options, out, error);
  })};
}

Online Online::load(const Json& saved) { return {converted(tact_online_load, saved.dump())}; }

Decisions Online::update(const Samples& samples, const Options& options) {
  return decisions_from(samples, options, [&](const View& view, auto* how, auto* out, int32_t*) {
    int64_t bound = 0;
    checked(tact_online_bound, state.data(), std::ssize(state), view, &bound);
    state = bytes_within(bound, [&](tact_buffer* next, tact_error* error) {
      return tact_online_update(state.data(), std::ssize(state), view, how, out, next, error);
    });
  });
}

Json Online::model() const { return Json::parse(converted(tact_online_model, state)); }

Json Online::save() const { return Json::parse(converted(tact_online_save, state)); }

std::vector<std::string> answer_keys(const Column& answers, tact_matching matching) {
  View view;
  const tact_column column = view.column(answers);
  const int64_t count = answers.rows();
  Rows offsets(count + 1);
  const std::string bytes = bytes_from([&](tact_buffer* out, tact_error* error) {
    return tact_answer_keys(&column, count, matching, out, offsets.data(), count, error);
  });
  return split(bytes, offsets);
}

Extracted extract(const Column& texts) {
  View view;
  const tact_column column = view.column(texts);
  const int64_t count = texts.rows();
  Rows offsets(count + 1);
  std::vector<double> confidences(count);
  const std::string bytes = bytes_from([&](tact_buffer* out, tact_error* error) {
    return tact_extract(&column, count, out, offsets.data(), confidences.data(), count, error);
  });
  return {split(bytes, offsets), confidences};
}

Rows copies(const Samples& samples, const Options& options) {
  const tact_options c_options = options.view();
  Rows first_copy(samples.rows());
  checked(tact_copies, View(samples), &c_options, first_copy.data(), samples.rows());
  return first_copy;
}

Samples simulate(const Simulation& simulation) {
  const int64_t rows = simulation.questions * simulation.samples;
  const std::vector<int32_t> codes(rows);
  Samples samples{.question = codes,
                  .answer = codes,
                  .confidences = {{"confidence", std::vector<double>(rows)}},
                  .gold = codes};
  if (std::string_view(simulation.cell) == "groups") samples.group = codes;
  if (std::string_view(simulation.cell) == "echo") samples.copy = codes;
  tact_simulation request{.size = sizeof request,
                          .cell = simulation.cell,
                          .kappa = simulation.kappa,
                          .questions = simulation.questions,
                          .samples = simulation.samples,
                          .seed = simulation.seed,
                          .capacity = rows,
                          .question = samples.question.codes.data(),
                          .answer = samples.answer.codes.data(),
                          .confidence = samples.confidences[0].values.data(),
                          .gold = samples.gold.codes.data(),
                          .group = samples.group.codes.data(),
                          .copy = samples.copy.codes.data()};
  checked(tact_simulate, &request);
  return samples;
}

}  // namespace tact::test

// Each call of tact.h, from a Request to a Reply. tact.i inserts this after those two.
#ifndef TACT_SWIG_CALLS_HPP
#define TACT_SWIG_CALLS_HPP

#include <algorithm>

namespace tact::flat {

class Caller {
 public:
  Caller(Request& request, Values values, Bytes document)
      : request_(request),
        samples_(&request.samples),
        options_(&request.options),
        values_(values),
        document_(document.data()),
        length_(std::ssize(document)) {}

  Reply run(Call call) {
    // clang-format off
    switch (call) {
      case CALL_VOTE: case CALL_TALLY: case CALL_STOP: case CALL_REPLAY: return decide(call);
      case CALL_SCORES: return scores();
      case CALL_FIT: return learn(tact_fit);
      case CALL_COMPARE: return learn(tact_compare);
      case CALL_REPORT: return convert(tact_report);
      case CALL_MODEL_LOAD: return convert(tact_model_load);
      case CALL_ONLINE_START: return start_online();
      case CALL_ONLINE_UPDATE: return update_online();
      case CALL_ONLINE_MODEL: return convert(tact_online_model);
      case CALL_ONLINE_SAVE: return convert(tact_online_save);
      case CALL_ONLINE_LOAD: return convert(tact_online_load);
      case CALL_ANSWER_KEYS: return read_texts(samples_->answer, false);
      case CALL_EXTRACT: return read_texts(samples_->text, true);
      case CALL_LOGPROBS: return logprobs();
      case CALL_COPIES: return copies();
      case CALL_SIMULATE: return simulate();
      case CALL_CHOOSE_COLUMNS: return convert(tact_choose_columns);
    }
    // clang-format on
    throw std::invalid_argument("there is no such call");
  }

 private:
  // Bytes a row, over all the arrays of each struct.
  static constexpr std::int64_t decision_bytes = 47, tally_bytes = 44, simulation_bytes = 28;
  static constexpr std::int64_t small_document = 16384;

  Reply finish(std::int32_t status) {
    return status == TACT_OK ? out_.finish() : out_.text(error_.message, status);
  }

  // Runs `attempt` with a buffer of a likely size, and again if that was too small. It adds any
  // other arrays that it needs, of `other_bytes` in all.
  Reply with_buffer(std::int64_t likely, std::int64_t other_bytes, const auto& attempt) {
    tact_buffer buffer{nullptr, likely, 0};
    while (true) {
      out_.reserve(buffer.capacity + other_bytes);
      out_.add(buffer);
      const std::int32_t status = attempt(&buffer);
      if (buffer.length <= buffer.capacity) return finish(status);
      buffer = {nullptr, buffer.length, 0};
    }
  }

  void add_decisions(tact_decisions& d) {
    d.size = sizeof d;
    d.capacity = request_.most_questions();
    const auto add = [&](auto*&... arrays) { (out_.add(arrays, d.capacity, d.count), ...); };
    add(d.first_row, d.answer_row, d.answer, d.probability, d.share, d.votes, d.samples, d.tied,
        d.status, d.correct);
  }

  void add_tally(tact_tally& t) {
    t.size = sizeof t;
    t.capacity = t.sample_capacity = samples_->sample_count;
    const auto add = [&](const std::int64_t& count, auto*&... arrays) {
      (out_.add(arrays, t.capacity, count), ...);
    };
    add(t.count, t.question, t.answer_row, t.votes, t.score);
    add(t.sample_capacity, t.sample_answer, t.sample_weight);
  }

  Reply decide(Call call) {
    options_->model = length_ > 0 ? document_ : nullptr;
    options_->model_length = length_;
    out_.reserve(request_.most_questions() * (decision_bytes + 4) +
                 (call == CALL_TALLY ? samples_->sample_count * tally_bytes : 0));
    tact_decisions decisions{};
    add_decisions(decisions);
    if (call == CALL_VOTE) {
      return finish(tact_vote(samples_, options_, &decisions, nullptr, &error_));
    }
    if (call == CALL_REPLAY) return finish(tact_replay(samples_, options_, &decisions, &error_));
    if (call == CALL_STOP) {
      std::int32_t* more = nullptr;
      out_.add(more, decisions.capacity, decisions.count);
      return finish(tact_stop(samples_, options_, &decisions, more, &error_));
    }
    tact_tally tally{};
    add_tally(tally);
    return finish(tact_vote(samples_, options_, &decisions, &tally, &error_));
  }

  // The only array of a reply.
  template <class T>
  T* one_array(const std::int64_t& count) {
    T* array = nullptr;
    out_.reserve(count * static_cast<std::int64_t>(sizeof(T)));
    out_.add(array, count, count);
    return array;
  }

  Reply scores() {
    const std::int64_t count = std::ssize(values_);
    return finish(tact_scores(values_.data(), count, one_array<double>(count), count, &error_));
  }

  Reply learn(decltype(tact_fit)* fit) {
    std::int64_t bound = 0;
    if (const auto status = tact_json_bound(samples_, &bound, &error_)) return finish(status);
    return with_buffer(bound, 0,
                       [&](tact_buffer* json) { return fit(samples_, options_, json, &error_); });
  }

  Reply convert(const auto& conversion) {
    return with_buffer(4 * length_ + small_document, 0, [&](tact_buffer* result) {
      return conversion(document_, length_, result, &error_);
    });
  }

  Reply start_online() {
    return with_buffer(small_document, 0, [&](tact_buffer* state) {
      return tact_online_start(options_, state, &error_);
    });
  }

  Reply update_online() {
    std::int64_t bound = 0;
    if (const auto status = tact_online_bound(document_, length_, samples_, &bound, &error_)) {
      return finish(status);
    }
    tact_decisions decisions{};
    return with_buffer(bound, request_.most_questions() * decision_bytes, [&](tact_buffer* next) {
      add_decisions(decisions);
      return tact_online_update(document_, length_, samples_, options_, &decisions, next, &error_);
    });
  }

  Reply read_texts(const tact_column& column, bool extract) {
    const std::int64_t rows = samples_->sample_count;
    const std::int64_t ends = rows + 1;
    const std::int64_t bytes =
        column.offsets != nullptr ? column.offsets[column.string_count] - column.offsets[0] : 0;
    const std::int64_t likely = std::max<std::int64_t>(2 * bytes, 0) + 64 * rows;
    return with_buffer(likely, 16 * ends, [&](tact_buffer* texts) {
      std::int64_t* offsets = nullptr;
      out_.add(offsets, ends, ends);
      offsets[0] = 0;
      if (!extract) {
        return tact_answer_keys(&column, rows, options_->matching, texts, offsets, rows, &error_);
      }
      double* confidences = nullptr;
      out_.add(confidences, rows, rows);
      return tact_extract(&column, rows, texts, offsets, confidences, rows, &error_);
    });
  }

  Reply logprobs() {
    const tact_logprobs given = request_.logprobs();
    return finish(tact_logprob_confidence(&given, options_->rule,
                                          one_array<double>(given.sample_count), given.sample_count,
                                          &error_));
  }

  Reply copies() {
    const std::int64_t& rows = samples_->sample_count;
    return finish(tact_copies(samples_, options_, one_array<std::int64_t>(rows), rows, &error_));
  }

  Reply simulate() {
    tact_simulation s = request_.simulation();
    const std::int32_t status = tact_simulate(&s, &error_);  // checks it, and counts its rows
    if (status != TACT_OK && status != TACT_BUFFER_TOO_SMALL) return finish(status);
    s.capacity = s.count;
    out_.reserve(s.count * simulation_bytes);
    const auto add = [&](auto*&... arrays) { (out_.add(arrays, s.capacity, s.count), ...); };
    add(s.question, s.answer, s.confidence, s.gold, s.group, s.copy);
    return finish(tact_simulate(&s, &error_));
  }

  const Request& request_;
  const tact_samples* samples_;
  tact_options* options_;
  Values values_;
  const char* document_;
  std::int64_t length_;
  Outputs out_;
  tact_error error_;
};

inline Reply invoke(int call, Words plan, Codes codes, Values values, Bytes text, Bytes document,
                    Progress progress) noexcept {
  try {
    try {
      Request request(plan, codes, values, text);
      request.options.progress = progress.report;
      request.options.progress_context = progress.context;
      return Caller(request, values, document).run(static_cast<Call>(call));
    } catch (const std::invalid_argument& failure) {
      return Outputs().text(failure.what(), TACT_INVALID_ARGUMENT);
    }
  } catch (const std::bad_alloc&) {
    return {nullptr, 0};
  }
}

}  // namespace tact::flat

#endif

#include "support/calls.hpp"

#include <memory>

#include "support/api.hpp"

namespace tact::test {
namespace {

struct CallInputs {
  explicit CallInputs(Samples samples) : table(std::move(samples)) {}

  Samples table;
  View view{table};
  int64_t rows = table.rows();
  std::string json = fit(table).dump();
  Options by_model{.model = load(Json::parse(json)), .budget = 12};
  tact_options options = by_model.view();
  std::string first_state = Online::start().state;
  std::string state = [&] {
    Online online{first_state};
    online.update(table);
    return online.state;
  }();
  std::string saved_state = Online{state}.save().dump();
  std::string column_request =
      Json{{"purpose", "vote"}, {"columns", {"question", "text"}}, {"model", json}}.dump();
  std::vector<double> numbers = {-0.5, -2, -1, -0.5, -3};
  Rows token_offsets = {0, 2, 2, 5};
};

template <class Call>
int32_t with_buffer(Outputs& out, const Call& call) {
  tact_buffer buffer{out.array<char>(out.capacity), out.capacity};
  const int32_t status = call(&buffer);
  out.needed = buffer.length;
  return status;
}

tact_decisions decisions_in(Outputs& out, int64_t room) {
  return {.size = sizeof(tact_decisions),
          .capacity = room,
          .first_row = out.array<int64_t>(room),
          .answer_row = out.array<int64_t>(room),
          .answer = out.array<int32_t>(room),
          .probability = out.array<double>(room),
          .share = out.array<double>(room),
          .votes = out.array<int32_t>(room),
          .samples = out.array<int32_t>(room),
          .tied = out.array<int8_t>(room),
          .status = out.array<int8_t>(room),
          .correct = out.array<int8_t>(room)};
}

template <class Call>
int32_t with_decisions(Outputs& out, const Call& call) {
  tact_decisions decisions = decisions_in(out, out.capacity);
  const int32_t status = call(&decisions);
  out.needed = decisions.count;
  return status;
}

int32_t with_tally(CallInputs& in, Outputs& out, int64_t room, int64_t sample_room,
                   tact_error* error) {
  tact_decisions decisions = decisions_in(out, in.rows);
  tact_tally tally{.size = sizeof tally,
                   .capacity = room,
                   .question = out.array<int64_t>(room),
                   .answer_row = out.array<int64_t>(room),
                   .votes = out.array<int32_t>(room),
                   .score = out.array<double>(room),
                   .sample_capacity = sample_room,
                   .sample_answer = out.array<int64_t>(sample_room),
                   .sample_weight = out.array<double>(sample_room)};
  const int32_t status = tact_vote(in.view, &in.options, &decisions, &tally, error);
  out.needed = tally.count;
  return status;
}

using Adder =
    std::function<void(const char*, std::function<int32_t(CallInputs&, Outputs&, tact_error*)>)>;

void add_decision_calls(const Adder& add) {
  add("vote", [](auto& in, auto& out, auto* error) {
    return with_decisions(
        out, [&](auto* made) { return tact_vote(in.view, &in.options, made, nullptr, error); });
  });
  add("vote: tally", [](auto& in, auto& out, auto* error) {
    return with_tally(in, out, out.capacity, in.rows, error);
  });
  add("vote: tally of samples", [](auto& in, auto& out, auto* error) {
    const int32_t status = with_tally(in, out, in.rows, out.capacity, error);
    out.needed = in.rows;
    return status;
  });
  add("stop", [](auto& in, Outputs& out, auto* error) {
    return with_decisions(out, [&](auto* made) {
      return tact_stop(in.view, &in.options, made, out.array<int32_t>(out.capacity), error);
    });
  });
  add("replay", [](auto& in, auto& out, auto* error) {
    return with_decisions(
        out, [&](auto* made) { return tact_replay(in.view, &in.options, made, error); });
  });
  add("online_update: decisions", [](auto& in, Outputs& out, auto* error) {
    tact_buffer next{out.array<char>(std::ssize(in.state)), std::ssize(in.state)};
    return with_decisions(out, [&](auto* made) {
      return tact_online_update(in.first_state.data(), std::ssize(in.first_state), in.view, nullptr,
                                made, &next, error);
    });
  });
}

void add_buffer_calls(const Adder& add) {
  const auto add_buffer = [&](const char* name, auto call) {
    add(name, [call](auto& in, auto& out, auto* error) {
      return with_buffer(out, [&](auto* buffer) { return call(in, out, buffer, error); });
    });
  };
  const auto add_conversion = [&](const char* name, auto call, std::string CallInputs::*input) {
    add_buffer(name, [=](auto& in, auto&, auto* buffer, auto* error) {
      return call((in.*input).data(), std::ssize(in.*input), buffer, error);
    });
  };
  add_conversion("report", tact_report, &CallInputs::json);
  add_conversion("choose_columns", tact_choose_columns, &CallInputs::column_request);
  add_conversion("model_load", tact_model_load, &CallInputs::json);
  add_conversion("online_model", tact_online_model, &CallInputs::state);
  add_conversion("online_save", tact_online_save, &CallInputs::state);
  add_conversion("online_load", tact_online_load, &CallInputs::saved_state);
  add_buffer("fit", [](auto& in, auto&, auto* buffer, auto* error) {
    return tact_fit(in.view, nullptr, buffer, error);
  });
  add_buffer("compare", [](auto& in, auto&, auto* buffer, auto* error) {
    return tact_compare(in.view, nullptr, buffer, error);
  });
  add_buffer("online_start", [](auto&, auto&, auto* buffer, auto* error) {
    return tact_online_start(nullptr, buffer, error);
  });
  add_buffer("online_update", [](auto& in, auto&, auto* buffer, auto* error) {
    return tact_online_update(in.state.data(), std::ssize(in.state), in.view, nullptr, nullptr,
                              buffer, error);
  });
  add_buffer("answer_keys", [](auto& in, Outputs& out, auto* buffer, auto* error) {
    return tact_answer_keys(&in.view->answer, in.rows, TACT_MATCH_DEFAULT, buffer,
                            out.array<int64_t>(in.rows + 1), in.rows, error);
  });
  add_buffer("extract", [](auto& in, Outputs& out, auto* buffer, auto* error) {
    return tact_extract(&in.view->text, in.rows, buffer, out.array<int64_t>(in.rows + 1), nullptr,
                        in.rows, error);
  });
}

// Calls whose caller knows the length in advance.
void add_array_calls(const Adder& add) {
  add("scores", [](auto& in, Outputs& out, auto* error) {
    out.needed = std::ssize(in.numbers);
    return tact_scores(in.numbers.data(), out.needed, out.array<double>(out.capacity), out.capacity,
                       error);
  });
  add("answer_keys: rows", [](auto& in, Outputs& out, auto* error) {
    out.needed = in.rows;
    tact_buffer keys{out.array<char>(100 * in.rows), 100 * in.rows};
    return tact_answer_keys(&in.view->answer, in.rows, TACT_MATCH_DEFAULT, &keys,
                            out.array<int64_t>(out.capacity + 1), out.capacity, error);
  });
  add("extract: rows", [](auto& in, Outputs& out, auto* error) {
    out.needed = in.rows;
    tact_buffer answers{out.array<char>(100 * in.rows), 100 * in.rows};
    return tact_extract(&in.view->text, in.rows, &answers, out.array<int64_t>(out.capacity + 1),
                        out.array<double>(out.capacity), out.capacity, error);
  });
  add("logprob_confidence", [](auto& in, Outputs& out, auto* error) {
    out.needed = std::ssize(in.token_offsets) - 1;
    const tact_logprobs tokens{sizeof tokens, out.needed, in.token_offsets.data(),
                               in.numbers.data()};
    return tact_logprob_confidence(&tokens, "min", out.array<double>(out.capacity), out.capacity,
                                   error);
  });
  add("copies", [](auto& in, Outputs& out, auto* error) {
    out.needed = in.rows;
    return tact_copies(in.view, nullptr, out.array<int64_t>(out.capacity), out.capacity, error);
  });
  add("simulate", [](auto&, Outputs& out, auto* error) {
    tact_simulation simulation{.size = sizeof simulation,
                               .cell = "echo",
                               .questions = 3,
                               .samples = 5,
                               .capacity = out.capacity,
                               .question = out.array<int32_t>(out.capacity),
                               .answer = out.array<int32_t>(out.capacity),
                               .confidence = out.array<double>(out.capacity),
                               .gold = out.array<int32_t>(out.capacity),
                               .group = out.array<int32_t>(out.capacity),
                               .copy = out.array<int32_t>(out.capacity)};
    const int32_t status = tact_simulate(&simulation, error);
    out.needed = simulation.count;
    return status;
  });
}

}  // namespace

void Outputs::reset(int64_t new_capacity) {
  std::fill_n(bytes_.begin(), used_, kUnwritten);
  used_ = 0;
  guards_.clear();
  capacity = new_capacity;
  needed = -1;
}

void* Outputs::take(size_t size) {
  char* start = &bytes_.at(used_);
  guards_.push_back(used_ + size);
  used_ = (used_ + size + kGuardBytes + 7) / 8 * 8;
  if (used_ > bytes_.size()) throw std::length_error("no room for the test's outputs");
  return start;
}

bool Outputs::guards_are_intact() const {
  return std::all_of(guards_.begin(), guards_.end(), [&](size_t at) {
    return std::string_view(bytes_).substr(at, kGuardBytes).find_first_not_of(kUnwritten) ==
           std::string_view::npos;
  });
}

int64_t ApiCall::needed() const {
  Outputs out;
  out.reset(0);
  run(out, nullptr);
  return out.needed;
}

std::vector<ApiCall> every_call(const Samples& table) {
  const auto inputs = std::make_shared<CallInputs>(table);
  std::vector<ApiCall> calls;
  const Adder add = [&](const char* name, const auto& run) {
    calls.push_back(
        {name, [=](Outputs& out, tact_error* error) { return run(*inputs, out, error); }});
  };
  add_decision_calls(add);
  add_buffer_calls(add);
  add_array_calls(add);
  return calls;
}

}  // namespace tact::test

#include <cstddef>

#include "arguments.hpp"
#include "compare/compare.hpp"
#include "fit/fit.hpp"
#include "format/bounds.hpp"
#include "format/documents.hpp"
#include "format/report.hpp"
#include "format/state_bytes.hpp"

using namespace tact;
using namespace tact::capi;

namespace {

// A call whose output is the bytes that `make` returns.
int32_t into_buffer(tact_buffer* buffer, std::string_view name, tact_error* error,
                    const auto& make) {
  return guarded(error, [&] {
    check_buffer(buffer, name);
    write_buffer(*buffer, make(), name);
  });
}

Online read_state(const void* state, int64_t length, Window window = Window::read) {
  return online_from_bytes(read_bytes(state, length, "state"), window);
}

}  // namespace

int32_t tact_fit(const tact_samples* samples, const tact_options* options, tact_buffer* json,
                 tact_error* error) {
  return into_buffer(json, "json", error, [&] {
    const Options given(options);
    const Table table = read_samples(samples);
    return to_json(fit(Questions(table), given.for_fit(), given.progress()));
  });
}

int32_t tact_compare(const tact_samples* samples, const tact_options* options, tact_buffer* json,
                     tact_error* error) {
  return into_buffer(json, "json", error, [&] {
    const Options given(options);
    require(given->max_samples >= 0, "max_samples", "is negative");
    const Table table = read_samples(samples);
    return to_json(
        compare(Questions(table), {given.for_fit(), given->max_samples,
                                   static_cast<std::uint64_t>(given->seed), given.progress()}));
  });
}

int32_t tact_json_bound(const tact_samples* samples, int64_t* capacity, tact_error* error) {
  return guarded(error, [&] {
    require_pointer(capacity, "capacity");
    *capacity = json_bound(read_samples(samples));
  });
}

int32_t tact_report(const char* json, int64_t length, tact_buffer* text, tact_error* error) {
  return into_buffer(text, "text", error, [&] {
    return std::visit([](const auto& document) { return report(document); },
                      reportable_from_json(read_bytes(json, length, "json")));
  });
}

int32_t tact_model_load(const char* json, int64_t length, tact_buffer* model, tact_error* error) {
  return into_buffer(model, "model", error,
                     [&] { return pack(model_from_json(read_bytes(json, length, "json"))); });
}

int32_t tact_model_summary(const char* json, int64_t length, tact_summary* summary,
                           tact_error* error) {
  return guarded(error, [&] {
    const int64_t size = Given(summary, "summary", offsetof(tact_summary, somers_d))->size;
    const Model model = model_from_json(read_bytes(json, length, "json"));
    tact_summary result{size, model.gamma, model.somers_d, model.std_error, model.informative,
                        {},   {}};
    write_text(result.rule, sizeof result.rule, name_of(model.rule));
    write_text(result.reason, sizeof result.reason, model.reason);
    write_struct(summary, size, result);
  });
}

int32_t tact_online_start(const tact_options* options, tact_buffer* state, tact_error* error) {
  return into_buffer(state, "state", error, [&] {
    const Options given(options);
    return to_bytes(Online::start(given.for_fit(), given->window));
  });
}

int32_t tact_online_update(const void* state, int64_t length, const tact_samples* samples,
                           const tact_options* options, tact_decisions* decisions,
                           tact_buffer* next, tact_error* error) {
  return into_buffer(next, "next", error, [&] {
    Options given(options);
    Online online = read_state(state, length);
    const Table table = read_samples(samples);
    const Questions questions(table);
    const Decisions out =
        decisions != nullptr ? read_decisions(decisions, questions.count()) : Decisions{};
    online.update(questions, given.for_vote(), decisions != nullptr ? &out : nullptr);
    return to_bytes(online);
  });
}

int32_t tact_online_bound(const void* state, int64_t length, const tact_samples* samples,
                          int64_t* capacity, tact_error* error) {
  return guarded(error, [&] {
    require_pointer(capacity, "capacity");
    const int64_t window = read_state(state, length, Window::skip).window;
    *capacity = state_bound(length, window, read_samples(samples));
  });
}

int32_t tact_online_model(const void* state, int64_t length, tact_buffer* json, tact_error* error) {
  return into_buffer(json, "json", error,
                     [&] { return to_json(read_state(state, length, Window::skip).model); });
}

int32_t tact_online_save(const void* state, int64_t length, tact_buffer* json, tact_error* error) {
  return into_buffer(json, "json", error, [&] { return to_json(read_state(state, length)); });
}

int32_t tact_online_load(const char* json, int64_t length, tact_buffer* state, tact_error* error) {
  return into_buffer(state, "state", error,
                     [&] { return to_bytes(online_from_json(read_bytes(json, length, "json"))); });
}

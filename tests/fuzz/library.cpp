// The fuzz targets for what the library parses, in one program: FUZZ_TARGET names the one to run.
// Bad input may be refused, but only with the status that is meant for it.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <map>

#include "support/api.hpp"
#include "support/drawn.hpp"

namespace tact::test {
namespace {

void promise(bool holds, const char* what) {
  if (holds) return;
  std::cerr << "broken: " << what << '\n';
  std::abort();
}

Column pieces(const std::string& input, char separator) {
  std::vector<std::string> strings(1);
  for (const char c : input) {
    if (c == separator) {
      strings.emplace_back();
    } else {
      strings.back() += c;
    }
  }
  return strings;
}

// One answer a line.
void answers(const std::string& input) {
  Samples samples{.answer = pieces(input, '\n')};
  for (const auto matching : {TACT_MATCH_MERGE, TACT_MATCH_ORDERED, TACT_MATCH_EXACT}) {
    const std::vector<std::string> keys = answer_keys(samples.answer, matching);
    const Decision decision = vote(samples, {.matching = matching})[0];
    promise(decision.samples == std::ssize(keys) - std::count(keys.begin(), keys.end(), ""),
            "an answer votes unless its key is empty");
    promise(vote(shuffled(samples, 1), {.matching = matching})[0] == decision,
            "order changes nothing");
  }
}

// Responses with a form feed between them.
void responses(const std::string& input) {
  const Samples samples{.text = pieces(input, '\f')};
  const Extracted found = extract(samples.text);
  const Rows first = copies(samples);
  for (int64_t row = 0; row < samples.rows(); ++row) {
    promise(found.answers[row].size() <= samples.text.strings[row].size(),
            "an answer is no longer than its response");
    promise(!(found.confidences[row] < 0 || found.confidences[row] > 1), "confidence is in 0 to 1");
    promise(first[row] <= row && first[first[row]] == first[row], "a copy points to a first row");
  }
  promise(outcome([&] { answer_keys(found.answers); }).status == "ok", "answers are UTF-8");
}

const Samples& few_samples() {
  static const Samples samples = drawn_with_extras({.questions = 4, .max_samples = 8});
  return samples;
}

void use_model(const std::string& bytes) {
  for (const Decision& d : stop(few_samples(), {.model = bytes, .budget = 10})) {
    promise(!(d.probability < 0 || d.probability > 1 || d.share < 0 || d.share > 1),
            "a probability and a share are in 0 to 1");
  }
}

void use_state(const std::string& bytes) {
  Online online{bytes};
  // A sound state may have begun with other columns.
  const Failure result = outcome([&] { online.update(few_samples()); });
  if (result.status != "ok" && result.status != "invalid_data") throw Failure(result);
  tact_buffer json{};
  promise(tact_online_save(online.state.data(), std::ssize(online.state), &json, nullptr) ==
              TACT_BUFFER_TOO_SMALL,
          "a state that was updated can be saved");
}

std::string read_by(decltype(tact_model_load) call, const std::string& json) {
  return bytes_from([&](tact_buffer* out, tact_error* error) {
    return call(json.data(), std::ssize(json), out, error);
  });
}

void model_json(const std::string& input) {
  tact_summary summary{.size = sizeof summary};
  tact_model_summary(input.data(), std::ssize(input), &summary, nullptr);
  read_by(tact_report, input);
  use_model(read_by(tact_model_load, input));
}

void columns(const std::string& input) {
  const Failure result = outcome(
      [&] { promise(Json::accept(read_by(tact_choose_columns, input)), "the reply is JSON"); });
  promise(result.status != "internal_error", result.what());
}

void state_json(const std::string& input) { use_state(read_by(tact_online_load, input)); }

// Private bytes differ between builds, so the input is a list of edits to valid ones: two bytes
// of position and one of value. A byte left over cuts off the end.
std::string edited(std::string bytes, const std::string& edits) {
  const auto number = [&](size_t i) { return static_cast<size_t>(static_cast<uint8_t>(edits[i])); };
  size_t i = 0;
  for (; i + 3 <= edits.size(); i += 3) {
    bytes[(number(i) << 8 | number(i + 1)) % bytes.size()] = edits[i + 2];
  }
  if (i + 1 == edits.size()) bytes.resize(bytes.size() - number(i) % bytes.size());
  return bytes;
}

void model_bytes(const std::string& input) {
  static const std::string valid =
      read_by(tact_model_load, read_file(repo_path("tests/fixtures/model.json")));
  use_model(edited(valid, input));
}

void state_bytes(const std::string& input) {
  static const std::string valid =
      read_by(tact_online_load, read_file(repo_path("tests/fixtures/online.json")));
  use_state(edited(valid, input));
}

struct Target {
  void (*run)(const std::string&);
  const char* refusal;
};

Target chosen_target() {
  const std::map<std::string, Target> targets = {{"answers", {answers, "invalid_data"}},
                                                 {"responses", {responses, "invalid_data"}},
                                                 {"columns", {columns, "ok"}},
                                                 {"model_json", {model_json, "invalid_model"}},
                                                 {"model_bytes", {model_bytes, "invalid_model"}},
                                                 {"state_json", {state_json, "invalid_model"}},
                                                 {"state_bytes", {state_bytes, "invalid_model"}}};
  const char* name = std::getenv("FUZZ_TARGET");
  promise(name != nullptr && targets.contains(name), "FUZZ_TARGET names a target");
  return targets.at(name);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  static const Target target = chosen_target();
  const Failure result = outcome([&] { target.run({data, data + size}); });
  promise(result.status == "ok" || result.status == target.refusal, result.what());
  return 0;
}

}  // namespace tact::test

// The C API on plain values. A call that fails throws Failure.
#pragma once

#include <functional>
#include <iosfwd>
#include <nlohmann/json.hpp>
#include <optional>
#include <stdexcept>

#include "support/files.hpp"
#include "support/samples.hpp"

namespace tact::test {

using Json = nlohmann::json;

// Sanitizers slow a test about tenfold, so the longest take fewer cases under them.
#ifdef TACT_SANITIZED
inline constexpr bool kSanitized = true;
#else
inline constexpr bool kSanitized = false;
#endif

struct Failure : std::runtime_error {
  std::string status;  // its name
  Failure(int32_t code, const char* message)
      : std::runtime_error(message), status(tact_status_name(code)) {}
};

// How a call ended: its status is "ok" if it threw nothing.
Failure outcome(const std::function<void()>& call);

// Asks a call for its size, then for its bytes.
using BufferCall = std::function<int32_t(tact_buffer*, tact_error*)>;
std::string bytes_from(const BufferCall& call);

// The fields of tact_options. Those left out keep the library's defaults.
struct Options {
  std::string model;  // from load()
  std::optional<double> gamma;
  std::optional<double> min_probability;
  std::optional<int64_t> budget;
  std::optional<double> tolerance;
  std::string rule;
  std::optional<int64_t> window;
  std::optional<int64_t> max_samples;
  std::optional<int64_t> seed;
  bool trust_majority = false;
  tact_matching matching = TACT_MATCH_DEFAULT;
  std::optional<int32_t> threads;

  tact_options view() const;
};

struct Decision {
  std::string answer;  // as Column::at gives it; empty if there is none
  int32_t code;
  int64_t first_row;
  int64_t answer_row;
  double probability;
  double share;
  int32_t votes;
  int32_t samples;
  bool tied;
  std::string status;  // its name
  int correct;
  int32_t more;  // from stop() alone

  // The same to the last bit, whatever the rows and the code.
  bool operator==(const Decision& other) const;
};
std::ostream& operator<<(std::ostream& out, const Decision& decision);
using Decisions = std::vector<Decision>;

struct Tally {
  Rows question;
  Rows answer_row;
  std::vector<int32_t> votes;
  std::vector<double> score;
  Rows sample_answer;
  std::vector<double> sample_weight;
};

std::vector<double> scores(const std::vector<double>& confidences);
Decisions vote(const Samples& samples, const Options& options = {});
Tally tally(const Samples& samples, const Options& options = {});
Decisions stop(const Samples& samples, const Options& options);
Decisions replay(const Samples& samples, const Options& options);

// The share of labelled decisions that are right.
double accuracy(const Decisions& decisions);

Json fit(const Samples& samples, const Options& options = {});
Json compare(const Samples& samples, const Options& options = {});
std::string report(const Json& document);
std::string load(const Json& model);

// An online fit, which keeps its latest state.
struct Online {
  std::string state;

  static Online start(const Options& options = {});
  static Online load(const Json& saved);
  Decisions update(const Samples& samples, const Options& options = {});
  Json model() const;
  Json save() const;
};

std::vector<std::string> answer_keys(const Column& answers,
                                     tact_matching matching = TACT_MATCH_DEFAULT);

struct Extracted {
  std::vector<std::string> answers;
  std::vector<double> confidences;
};
Extracted extract(const Column& texts);

Rows copies(const Samples& samples, const Options& options = {});

struct Simulation {
  const char* cell = "basic";
  double kappa = 0.6;
  int64_t questions = 200;
  int64_t samples = 15;
  int64_t seed = 0;
};
// A labelled table of codes. For one without labels, set `gold = {}`.
Samples simulate(const Simulation& simulation = {});

}  // namespace tact::test

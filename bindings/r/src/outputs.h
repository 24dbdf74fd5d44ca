// The library's failures, buffers and arrays, as R's conditions and vectors.
#pragma once

#include "inputs.h"

namespace bridge {

inline SEXP r_string(std::string_view text) {
  return Rf_mkCharLenCE(text.data(), static_cast<int>(text.size()), CE_UTF8);
}

inline Rcpp::CharacterVector r_text(std::string_view text) {
  return Rf_ScalarString(r_string(text));
}

// Runs call(error), and signals its failure in R.
void check(const auto& call, const Options* options = nullptr) {
  tact_error error{};
  const int32_t status = call(&error);
  if (options != nullptr) options->resume_held_jump();
  if (status == TACT_OK) return;
  const Rcpp::Function fail = Rcpp::Environment::namespace_env("tact")["fail"];
  fail(tact_status_name(status), r_text(error.message));
}

// Room for the library to write in. It is left unset, so the part that goes unused costs nothing.
template <class T>
class Room {
 public:
  explicit Room(int64_t capacity) : values_(new T[capacity]) {}

  operator T*() const { return values_.get(); }

  template <class Vector>
  Vector as(int64_t count, const auto& convert) const {
    Vector result = Rcpp::no_init(count);
    for (int64_t i = 0; i < count; ++i) result[i] = convert(values_[i]);
    return result;
  }

  [[nodiscard]] auto numbers(int64_t count) const {
    return as<Rcpp::NumericVector>(count, [](T x) { return std::isnan(x) ? NA_REAL : x; });
  }
  [[nodiscard]] auto flags(int64_t count) const {
    return as<Rcpp::LogicalVector>(count, [](T x) { return x < 0 ? NA_LOGICAL : x; });
  }
  [[nodiscard]] auto integers(int64_t count, int shift = 0) const {
    return as<Rcpp::IntegerVector>(
        count, [shift](T x) { return x < 0 ? NA_INTEGER : static_cast<int>(x + shift); });
  }
  [[nodiscard]] auto indices(int64_t count) const { return integers(count, 1); }

 private:
  std::unique_ptr<T[]> values_;
};

// What call(buffer, error) writes. It runs a second time if `capacity` was too small.
std::string written(int64_t capacity, const auto& call, const Options* options = nullptr) {
  Room<char> room(capacity);
  tact_buffer buffer{room, capacity};
  check(
      [&](tact_error* error) {
        const int32_t status = call(&buffer, error);
        if (status != TACT_BUFFER_TOO_SMALL) return status;
        room = Room<char>(buffer.length);
        buffer = {room, buffer.length};
        return call(&buffer, error);
      },
      options);
  return {room, static_cast<size_t>(buffer.length)};
}

// For the calls that turn one document into another.
std::string converted(const auto& convert, std::string_view input) {
  return written(8 * std::ssize(input) + 4096, [&](tact_buffer* output, tact_error* error) {
    return convert(input.data(), std::ssize(input), output, error);
  });
}

// Empty strings become NA.
inline Rcpp::CharacterVector r_strings(std::string_view bytes, const int64_t* offsets,
                                       int64_t count) {
  Rcpp::CharacterVector result(count);
  for (int64_t i = 0; i < count; ++i) {
    const std::string_view text = bytes.substr(offsets[i], offsets[i + 1] - offsets[i]);
    SET_STRING_ELT(result, i, text.empty() ? NA_STRING : r_string(text));
  }
  return result;
}

class Decisions {
 public:
  explicit Decisions(const Samples& samples) : capacity_(samples.most_questions()) {
    const tact_samples* given = samples;
    if (given->gold.offsets != nullptr || given->correct != nullptr) view_.correct = correct_;
  }

  operator tact_decisions*() { return &view_; }
  [[nodiscard]] int64_t count() const { return view_.count; }

  // `question` and `answer` are rows, which R looks up in the columns as they came.
  [[nodiscard]] Rcpp::List columns() const {
    using Rcpp::_;
    const int64_t n = count();
    Rcpp::List result = Rcpp::List::create(
        _["question"] = first_row_.indices(n), _["answer"] = answer_row_.indices(n),
        _["probability"] = probability_.numbers(n), _["share"] = share_.numbers(n),
        _["votes"] = votes_.integers(n), _["samples"] = samples_.integers(n),
        _["tied"] = tied_.flags(n), _["status"] = statuses());
    if (view_.correct != nullptr) result.push_back(correct_.flags(n), "correct");
    return result;
  }

 private:
  [[nodiscard]] Rcpp::CharacterVector statuses() const {
    Rcpp::CharacterVector names(TACT_OFF_SCALE + 1);
    for (int i = 0; i < names.size(); ++i) names[i] = tact_decision_status_name(i);
    return status_.as<Rcpp::CharacterVector>(count(), [&](int i) { return STRING_ELT(names, i); });
  }

  int64_t capacity_;
  Room<int64_t> first_row_{capacity_}, answer_row_{capacity_};
  Room<double> probability_{capacity_}, share_{capacity_};
  Room<int32_t> votes_{capacity_}, samples_{capacity_};
  Room<int8_t> tied_{capacity_}, status_{capacity_}, correct_{capacity_};
  tact_decisions view_{.size = sizeof view_,
                       .capacity = capacity_,
                       .first_row = first_row_,
                       .answer_row = answer_row_,
                       .probability = probability_,
                       .share = share_,
                       .votes = votes_,
                       .samples = samples_,
                       .tied = tied_,
                       .status = status_};
};

}  // namespace bridge

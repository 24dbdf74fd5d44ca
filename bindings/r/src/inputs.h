// The lists that R/samples.R and R/options.R build, as the library's structs.
#pragma once

#include <algorithm>
#include <deque>
#include <exception>

#include "column.h"

namespace bridge {

// NULL if the list has no such element.
inline SEXP element(SEXP list, std::string_view name) {
  const SEXP names = Rf_getAttrib(list, R_NamesSymbol);
  for (R_xlen_t i = 0; i < Rf_xlength(names); ++i) {
    if (name == CHAR(STRING_ELT(names, i))) return VECTOR_ELT(list, i);
  }
  return R_NilValue;
}

inline std::string_view text_of(SEXP strings) { return utf8(STRING_ELT(strings, 0)); }

// Each leaves the library's default in place of an absent setting.
template <class T>
void take(SEXP list, std::string_view name, T& field) {
  const SEXP value = element(list, name);
  if (value != R_NilValue) field = static_cast<T>(Rf_asReal(value));
}

inline void take(SEXP list, std::string_view name, const char*& field) {
  const SEXP value = element(list, name);
  if (value != R_NilValue) field = text_of(value).data();
}

class Samples {
 public:
  explicit Samples(SEXP samples) : given_(samples), view_{sizeof view_} {
    take(samples, "rows", view_.sample_count);
    view_.question = question();
    view_.answer = category("answer");
    view_.gold = category("gold");
    view_.group = category("group");
    view_.source = category("source");
    view_.text = category("text");
    view_.copy = category("copy");
    read_confidences();
    read_correct();
    if (rows() == 0 && element(samples, "question") == R_NilValue) stand_for_one_question();
  }
  Samples(const Samples&) = delete;

  operator const tact_samples*() const { return &view_; }
  [[nodiscard]] int64_t rows() const { return view_.sample_count; }
  [[nodiscard]] int64_t most_questions() const { return std::max<int64_t>(rows(), 1); }

 private:
  [[nodiscard]] const char* name(std::string_view role) const {
    return text_of(element(element(given_, "names"), role)).data();
  }

  tact_column category(std::string_view role) {
    const SEXP values = element(given_, role);
    return values == R_NilValue ? tact_column{} : columns_.emplace_back(values).view(name(role));
  }

  // Integer ids are codes as they stand, unless one is negative and would pass for missing.
  tact_column question() {
    const SEXP values = element(given_, "question");
    if (TYPEOF(values) != INTSXP || Rf_isFactor(values)) return category("question");
    const std::span ids(INTEGER_RO(values), rows());
    if (std::ranges::any_of(ids, [](int id) { return id < 0; })) return category("question");
    return {name("question"), ids.data()};
  }

  void read_confidences() {
    const SEXP columns = element(given_, "confidences");
    const SEXP names = Rf_getAttrib(columns, R_NamesSymbol);
    for (R_xlen_t i = 0; i < Rf_xlength(columns); ++i) {
      confidences_.push_back({utf8(STRING_ELT(names, i)).data(), REAL_RO(VECTOR_ELT(columns, i))});
    }
    view_.confidences = confidences_.data();
    view_.confidence_count = std::ssize(confidences_);
  }

  void read_correct() {
    const SEXP values = element(given_, "correct");
    if (values == R_NilValue) return;
    for (const int mark : std::span(LOGICAL_RO(values), rows())) {
      correct_.push_back(mark == NA_LOGICAL ? -1 : mark != 0);
    }
    view_.correct = correct_.data();
  }

  // An empty table has no questions, so one that has no samples yet must go as a batch.
  void stand_for_one_question() {
    static constexpr std::array<int64_t, 2> offsets{};
    view_.offsets = offsets.data();
    view_.question_count = 1;
    view_.gold = view_.group = {};
  }

  SEXP given_;
  tact_samples view_;
  std::deque<Column> columns_;
  std::vector<tact_confidence> confidences_;
  std::vector<int8_t> correct_;
};

// R leaves a function by longjmp, which must never cross the library. So an error or an interrupt
// during a report of progress is held here, cancels the call, and resumes once that has returned.
class Options {
 public:
  explicit Options(SEXP options) : listener_(element(options, "progress")) {
    tact_options_init(&view_, sizeof view_);
    take(options, "gamma", view_.gamma);
    take(options, "min_probability", view_.min_probability);
    take(options, "budget", view_.budget);
    take(options, "tolerance", view_.tolerance);
    take(options, "rule", view_.rule);
    take(options, "window", view_.window);
    take(options, "max_samples", view_.max_samples);
    take(options, "seed", view_.seed);
    take(options, "trust_majority", view_.trust_majority);
    take(options, "matching", view_.matching);
    take(options, "threads", view_.threads);
    if (const SEXP model = element(options, "model"); model != R_NilValue) {
      view_.model = RAW(model);
      view_.model_length = XLENGTH(model);
    }
    view_.progress = report;
    view_.progress_context = this;
  }
  Options(const Options&) = delete;

  operator const tact_options*() const { return &view_; }

  void resume_held_jump() const {
    if (jump_) std::rethrow_exception(jump_);
  }

 private:
  static int32_t report(void* context, int64_t done, int64_t total) noexcept {
    Options& self = *static_cast<Options*>(context);
    if (self.jump_) return 1;
    try {
      Rcpp::unwindProtect([&] {
        R_CheckUserInterrupt();
        if (self.listener_ == R_NilValue) return R_NilValue;
        const SEXP part = PROTECT(Rf_ScalarReal(static_cast<double>(done)));
        const SEXP whole = PROTECT(Rf_ScalarReal(static_cast<double>(total)));
        Rf_eval(PROTECT(Rf_lang3(self.listener_, part, whole)), R_GlobalEnv);
        UNPROTECT(3);
        return R_NilValue;
      });
    } catch (...) {
      self.jump_ = std::current_exception();
    }
    return self.jump_ ? 1 : 0;
  }

  SEXP listener_;
  tact_options view_;
  std::exception_ptr jump_;
};

}  // namespace bridge

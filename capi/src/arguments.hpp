#pragma once

#include <optional>

#include "boundary.hpp"
#include "decide/decide.hpp"
#include "fit/fitter.hpp"
#include "table/table.hpp"

// The C structs, checked and turned into the core's.
namespace tact::capi {

// That `count` + 1 offsets never fall. Returns the last.
std::int64_t check_offsets(const std::int64_t* offsets, std::int64_t count, std::string_view name);

inline std::string_view name_or(const char* name, std::string_view otherwise) {
  return name != nullptr && *name != '\0' ? name : otherwise;
}

void check_text(const tact_column& column, std::int64_t rows, std::string_view role);

inline Column read_column(const tact_column& column, std::int64_t rows, std::string_view role) {
  if (column.offsets != nullptr || column.bytes != nullptr) check_text(column, rows, role);
  return {name_or(column.name, role), column.codes, column.bytes, column.offsets,
          column.string_count};
}

// Every call but tact_copies needs answers.
Table read_samples(const tact_samples* given, bool needs_answers = true);

// None for TACT_MATCH_DEFAULT.
std::optional<answers::Matching> read_matching(std::int32_t matching);

class Options {
 public:
  explicit Options(const tact_options* options);

  [[nodiscard]] const tact_options* operator->() const { return &*given_; }
  [[nodiscard]] Progress progress() const { return {given_->progress, given_->progress_context}; }
  [[nodiscard]] FitOptions for_fit() const;

  // It refers to this object.
  [[nodiscard]] VoteOptions for_vote();

 private:
  Given<tact_options> given_;
  std::optional<PackedModel> model_;
};

// Reports the count, and checks that there is room for it.
Decisions read_decisions(tact_decisions* decisions, std::int64_t count);

}  // namespace tact::capi

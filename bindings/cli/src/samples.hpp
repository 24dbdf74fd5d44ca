#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "arguments.hpp"
#include "model.hpp"
#include "read/table.hpp"
#include "tact.h"

namespace tact::cli {

// What samples are read for, which decides the columns that are worth reading.
enum class Purpose : std::uint8_t { kAnswers, kMajority, kVote, kFit };

// The samples in the file that the arguments name.
class Samples {
 public:
  // A model supplies the default names of columns.
  Samples(const Arguments& arguments, Purpose purpose, const Model& model = {});
  Samples(const Samples&) = delete;
  Samples& operator=(const Samples&) = delete;

  [[nodiscard]] std::size_t size() const { return table_.rows; }
  [[nodiscard]] std::size_t question_count() const { return question().labels.strings().size(); }
  [[nodiscard]] const Column& question() const { return table_.columns[kQuestion]; }
  [[nodiscard]] const Column& answer() const { return table_.columns[kAnswer]; }

  // Every column that was read, as the library takes them. They point into this object.
  [[nodiscard]] tact_samples view() const;

 private:
  enum Position : std::uint8_t {
    kQuestion,
    kAnswer,
    kText,
    kTranscript,
    kFinish,
    kGold,
    kCorrect,
    kGroup,
    kSource,
    kCopy,
    kFirstConfidence
  };

  Column& column(std::size_t position) { return table_.columns[position]; }

  std::vector<Column> plan(Purpose purpose, const Model& model);
  void plan_confidences(std::vector<Column>& columns, Role role, const Model& model);
  void extract_from_text();
  void check_columns(const Model& model);
  void choose_confidences();
  void choose_labels();

  const Arguments& arguments_;
  Table table_;
  std::vector<std::string> required_;  // the columns that flags name
  bool finds_copies_ = false;
  bool default_confidences_ = false;
  std::vector<tact_confidence> confidences_;
};

// Reads the named columns from a file. A Failure names the file.
Table read_file(const Arguments& arguments, const std::string& path, std::vector<Column> columns);

// A message that a column is absent, with those that the file has.
std::string no_such_column(const std::string& path, const Table& table, const std::string& name);

}  // namespace tact::cli

#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "arguments.hpp"
#include "model.hpp"
#include "plan.hpp"
#include "read/table.hpp"
#include "tact.h"

namespace tact::cli {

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

  static Position position_of(const std::string& role);
  Column& column_of(const Assignment& assignment);

  [[nodiscard]] std::vector<Column> wanted_columns(Purpose purpose, const Model& model) const;
  void check_columns() const;
  [[nodiscard]] std::vector<std::string> names_found() const;
  bool extract_from_text(const Plan& plan);
  void follow(const Plan& plan);

  const Arguments& arguments_;
  Table table_;
  std::vector<tact_confidence> confidences_;
};

// Reads the named columns from a file. A Failure names the file.
Table read_file(const Arguments& arguments, const std::string& path, std::vector<Column> columns);

// A message that a column is absent, with those that the file has.
std::string no_such_column(const std::string& path, const Table& table, const std::string& name);

}  // namespace tact::cli

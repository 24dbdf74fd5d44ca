#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tact.h"

namespace tact::cli {

// Which columns to read. Unset is the default; an empty name is no column.
struct ColumnNames {
  std::optional<std::string> question, answer, gold, correct, group, source, text, copy;
  std::vector<std::string> confidences;
};

// Everything that a command line can say. Each command takes some of it.
struct Arguments {
  void (*run)(const Arguments&) = nullptr;

  std::string file;
  ColumnNames columns;
  std::vector<std::string> measures;
  std::string gold_file;

  std::string output;
  std::string format;
  bool quiet = false;

  tact_options options{};
  std::string rule;
  std::string model;
  std::string state;
  std::string save_model;
  bool has_gamma = false;
  bool sets_online_options = false;
  bool fit = false;
  bool tally = false;
  bool weights = false;
  bool next = false;
  bool all = false;

  std::vector<std::string> values;
  tact_simulation simulation{};
  std::string cell;
};

// `run` is left null if the user asked only for help or the version. Throws UsageError.
Arguments parse_command_line(std::vector<std::string> words);

}  // namespace tact::cli

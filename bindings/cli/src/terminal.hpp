// What people read: errors, notes, reports and progress, all on standard error.
#pragma once

#include <chrono>
#include <cstddef>
#include <string>
#include <string_view>

#include "arguments.hpp"

namespace tact::cli {

// With control characters and stray bytes spelt out, so that no text can drive the terminal.
std::string printable(std::string_view text);

// The same for several lines, which keep their breaks. Ends in one.
std::string printable_lines(std::string_view text);

// The columns that printable text takes up.
std::size_t display_width(std::string_view text);

void print_error(std::string_view message);
void print_note(const Arguments& arguments, std::string_view message);

// The library's report on a model or a comparison.
void print_report(const Arguments& arguments, const std::string& json);

// Whether the default output and the report would appear together.
bool shares_terminal_with_report(const Arguments& arguments);

// Appears on a terminal once work has taken half a second, and is erased when it ends.
class ProgressBar {
 public:
  ProgressBar(const Arguments& arguments, const char* activity);
  ~ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  void show(double fraction);

  // The options, set to report to this bar.
  const tact_options* watch(const tact_options& options);

 private:
  const char* activity_;
  bool enabled_;
  bool drawn_ = false;
  std::chrono::steady_clock::time_point next_draw_;
  tact_options options_{};
};

}  // namespace tact::cli

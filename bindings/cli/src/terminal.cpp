#include "terminal.hpp"

#include <unistd.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdio>

#include "library.hpp"

namespace tact::cli {
namespace {

using namespace std::chrono_literals;

struct Character {
  utf8proc_int32_t code = -1;  // -1 for a byte that is not UTF-8
  std::string_view bytes;
};

Character take_character(std::string_view& text) {
  Character character;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       std::ssize(text), &character.code);
  character.bytes = text.substr(0, length < 0 ? 1 : static_cast<std::size_t>(length));
  text.remove_prefix(character.bytes.size());
  return character;
}

bool is_control(utf8proc_int32_t code) {
  const bool reorders = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return code < 0 || reorders || utf8proc_category(code) == UTF8PROC_CATEGORY_CC;
}

std::string spelt_out(char byte) {
  if (byte == '\n') return "\\n";
  if (byte == '\r') return "\\r";
  if (byte == '\t') return "\\t";
  constexpr std::string_view kDigits = "0123456789abcdef";
  const auto value = static_cast<unsigned char>(byte);
  return {'\\', 'x', kDigits[value / 16U], kDigits[value % 16U]};
}

void print(const std::string& text) { std::fputs(text.c_str(), stderr); }

}  // namespace

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const Character character = take_character(text);
    if (!is_control(character.code)) {
      shown += character.bytes;
      continue;
    }
    for (const char byte : character.bytes) shown += spelt_out(byte);
  }
  return shown;
}

std::string printable_lines(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    shown += printable(line) + '\n';
    text.remove_prefix(std::min(text.size(), line.size() + 1));
  }
  return shown;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  while (!text.empty()) width += utf8proc_charwidth(take_character(text).code);
  return width;
}

void print_error(std::string_view message) { print("tact: " + printable(message) + '\n'); }

void print_note(const Arguments& arguments, std::string_view message) {
  if (!arguments.quiet) print("note: " + printable(message) + '\n');
}

void print_report(const Arguments& arguments, const std::string& json) {
  if (!arguments.quiet) print(printable_lines(convert(tact_report, json)));
}

bool shares_terminal_with_report(const Arguments& arguments) {
  return !arguments.quiet && arguments.output.empty() && arguments.format.empty() &&
         isatty(STDOUT_FILENO) != 0 && isatty(STDERR_FILENO) != 0;
}

ProgressBar::ProgressBar(const Arguments& arguments, const char* activity)
    : activity_(activity),
      enabled_(!arguments.quiet && isatty(STDERR_FILENO) != 0),
      next_draw_(std::chrono::steady_clock::now() + 500ms) {}

ProgressBar::~ProgressBar() {
  if (drawn_) std::fputs("\r\x1B[K", stderr);
}

void ProgressBar::show(double fraction) {
  if (!enabled_ || std::chrono::steady_clock::now() < next_draw_) return;
  next_draw_ = std::chrono::steady_clock::now() + 100ms;
  drawn_ = true;
  constexpr std::size_t kWidth = 30;
  fraction = std::clamp(fraction, 0.0, 1.0);
  std::string bar(static_cast<std::size_t>(fraction * kWidth), '#');
  bar.resize(kWidth, '-');
  std::fprintf(stderr, "\r%s [%s] %3.0f%%", activity_, bar.c_str(), 100 * fraction);
}

const tact_options* ProgressBar::watch(const tact_options& options) {
  options_ = options;
  if (!enabled_) return &options_;
  options_.progress_context = this;
  options_.progress = [](void* bar, std::int64_t done, std::int64_t total) {
    if (total > 0) {
      static_cast<ProgressBar*>(bar)->show(static_cast<double>(done) / static_cast<double>(total));
    }
    return 0;
  };
  return &options_;
}

}  // namespace tact::cli

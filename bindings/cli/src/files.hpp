#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace tact::cli {

// All of a file, or of standard input for "-", followed by the padding that the readers need.
class InputFile {
 public:
  explicit InputFile(const std::string& path);
  ~InputFile();
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;

  [[nodiscard]] std::string_view text() const { return text_; }

 private:
  std::string_view text_;
  void* mapping_ = nullptr;
  std::string copy_;  // of what cannot be mapped, such as a pipe
};

// The path, or "standard input".
std::string input_name(const std::string& path);

bool file_exists(const std::string& path);
bool is_same_file(const std::string& left, const std::string& right);

// Writes to standard output for "" and "-". A file is replaced whole or left as it was.
void write_file(const std::string& path, std::span<const std::string> pieces);
void write_file(const std::string& path, const std::string& text);

}  // namespace tact::cli

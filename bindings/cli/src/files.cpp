#include "files.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <system_error>

#include "failure.hpp"
#include "read/read.hpp"

namespace tact::cli {
namespace {

// A file descriptor whose failures name the file and the cause.
class Descriptor {
 public:
  Descriptor(int number, std::string action) : number_(number), action_(std::move(action)) {
    require(number >= 0);
  }
  ~Descriptor() { close(number_); }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  [[nodiscard]] int number() const { return number_; }

  void require(bool success) const {
    if (!success) throw Failure(action_ + ": " + std::generic_category().message(errno));
  }

  [[nodiscard]] std::string read_all() const {
    std::string text;
    std::string block(std::size_t{1} << 16U, '\0');
    while (const ssize_t count = read(number_, block.data(), block.size())) {
      require(count > 0 || errno == EINTR);
      if (count > 0) text.append(block, 0, static_cast<std::size_t>(count));
    }
    return text;
  }

  void write_all(std::span<const std::string> pieces) const {
    for (std::string_view piece : pieces) {
      while (!piece.empty()) {
        const ssize_t count = write(number_, piece.data(), piece.size());
        require(count >= 0 || errno == EINTR);
        if (count > 0) piece.remove_prefix(static_cast<std::size_t>(count));
      }
    }
  }

 private:
  int number_;
  std::string action_;
};

bool is_standard_stream(const std::string& path) { return path.empty() || path == "-"; }

mode_t mode_for_new_files() {
  const mode_t mask = umask(0);
  umask(mask);
  return 0666U & ~mask;
}

void replace_file(const std::string& path, const struct stat* old,
                  std::span<const std::string> pieces, const std::string& action) {
  const std::string target = old != nullptr ? std::filesystem::canonical(path).string() : path;
  std::string temporary = target + ".XXXXXX";
  const Descriptor file(mkstemp(temporary.data()), action);
  try {
    file.require(old == nullptr || access(target.c_str(), W_OK) == 0);
    // Some file systems have no modes, which is no reason to fail.
    fchmod(file.number(), old != nullptr ? old->st_mode & 0777U : mode_for_new_files());
    file.write_all(pieces);
    file.require(fsync(file.number()) == 0);
    file.require(std::rename(temporary.c_str(), target.c_str()) == 0);
  } catch (...) {
    unlink(temporary.c_str());
    throw;
  }
}

}  // namespace

InputFile::InputFile(const std::string& path) {
  const Descriptor file(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY),
                        "cannot read " + input_name(path));
  struct stat status {};
  file.require(fstat(file.number(), &status) == 0);
  const auto size = static_cast<std::size_t>(status.st_size);
  if (!S_ISREG(status.st_mode) || size == 0 || lseek(file.number(), 0, SEEK_CUR) != 0) {
    copy_ = file.read_all();
    copy_.append(kPadding, '\0');
    text_ = {copy_.data(), copy_.size() - kPadding};
    return;
  }
  // The file is laid over a slightly larger run of zeros, which supplies the padding.
  mapping_ = mmap(nullptr, size + kPadding, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  file.require(mapping_ != MAP_FAILED && mmap(mapping_, size, PROT_READ, MAP_PRIVATE | MAP_FIXED,
                                              file.number(), 0) != MAP_FAILED);
  text_ = {static_cast<const char*>(mapping_), size};
}

InputFile::~InputFile() {
  if (mapping_ != nullptr) munmap(mapping_, text_.size() + kPadding);
}

std::string input_name(const std::string& path) { return path == "-" ? "standard input" : path; }

bool file_exists(const std::string& path) { return std::filesystem::exists(path); }

bool is_same_file(const std::string& left, const std::string& right) {
  if (is_standard_stream(left) || is_standard_stream(right)) return false;
  std::error_code absent;
  return left == right || std::filesystem::equivalent(left, right, absent);
}

void write_file(const std::string& path, std::span<const std::string> pieces) {
  if (is_standard_stream(path) || path == "/dev/stdout") {
    return Descriptor(dup(STDOUT_FILENO), "cannot write to standard output").write_all(pieces);
  }
  const std::string action = "cannot write " + path;
  struct stat old {};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {
    return Descriptor(open(path.c_str(), O_WRONLY), action).write_all(pieces);
  }
  replace_file(path, exists ? &old : nullptr, pieces, action);
}

void write_file(const std::string& path, const std::string& text) { write_file(path, {&text, 1}); }

}  // namespace tact::cli

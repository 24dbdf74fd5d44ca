#include "support/files.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace tact::test {

std::filesystem::path repo_path(const std::string& relative) {
  return std::filesystem::path(TACT_ROOT) / relative;
}

std::optional<std::filesystem::path> data_path(const std::string& name) {
  const char* folder = std::getenv("TACT_DATA");
  if (folder == nullptr) return std::nullopt;
  auto path = std::filesystem::path(folder) / name;
  return std::filesystem::exists(path) ? std::optional(path) : std::nullopt;
}

std::string read_file(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream contents;
  contents << file.rdbuf();
  return contents.str();
}

}  // namespace tact::test

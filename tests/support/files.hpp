// The files that tests read.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace tact::test {

// A path from the root of the repository, such as "tests/vectors.json".
std::filesystem::path repo_path(const std::string& relative);

// A file in the folder that TACT_DATA names. If there is none, the test should skip.
std::optional<std::filesystem::path> data_path(const std::string& name);

std::string read_file(const std::filesystem::path& path);

}  // namespace tact::test

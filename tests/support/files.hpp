// The files that tests read.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "support/samples.hpp"

namespace tact::test {

// A path from the root of the repository, such as "tests/vectors.json".
std::filesystem::path repo_path(const std::string& relative);

// A file in the folder that TACT_DATA names. If there is none, the test should skip.
std::optional<std::filesystem::path> data_path(const std::string& name);

std::string read_file(const std::filesystem::path& path);

// A clean CSV file, as columns of text by name.
using Table = std::map<std::string, Column>;
Table read_csv(const std::filesystem::path& path);

// A column of a table as numbers; an empty cell is NaN.
Confidence confidence_of(const Column& column);

// The columns question, answer, confidence and gold. Set any others from the table yourself.
Samples samples_of(const Table& table);

// A file with the columns of tests/fixtures/samples.csv.
Samples fixture_samples(const std::filesystem::path& path);

}  // namespace tact::test

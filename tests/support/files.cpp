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

Table read_csv(const std::filesystem::path& path) {
  const std::string csv = read_file(path);
  std::vector<std::vector<std::string>> lines = {{""}};
  bool quoted = false;
  for (size_t i = 0; i < csv.size(); ++i) {
    if (csv[i] == '"') {
      if (!quoted && i > 0 && csv[i - 1] == '"') lines.back().back() += '"';
      quoted = !quoted;
    } else if (!quoted && csv[i] == ',') {
      lines.back().emplace_back();
    } else if (!quoted && csv[i] == '\n') {
      if (i + 1 < csv.size()) lines.push_back({""});
    } else if (quoted || csv[i] != '\r') {
      lines.back().back() += csv[i];
    }
  }
  Table table;
  for (size_t field = 0; field < lines[0].size(); ++field) {
    Column& column = table[lines[0][field]];
    column.name = lines[0][field];
    for (size_t line = 1; line < lines.size(); ++line) {
      column.strings.push_back(lines[line].at(field));
    }
  }
  return table;
}

Confidence confidence_of(const Column& column) {
  Confidence confidence{column.name, {}};
  for (const std::string& cell : column.strings) {
    confidence.values.push_back(cell.empty() ? kNaN : std::stod(cell));
  }
  return confidence;
}

Samples samples_of(const Table& table) {
  return {.question = table.at("question"),
          .answer = table.at("answer"),
          .confidences = {confidence_of(table.at("confidence"))},
          .gold = table.at("gold")};
}

Samples fixture_samples(const std::filesystem::path& path) {
  const Table table = read_csv(path);
  Samples samples = samples_of(table);
  samples.confidences.push_back(confidence_of(table.at("verifier")));
  samples.group = table.at("group");
  samples.source = table.at("source");
  return samples;
}

}  // namespace tact::test

// The library's JSON documents: models, comparisons and online states.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "arguments.hpp"

namespace tact::cli {

// A model, ready to vote with, and the columns that it was fitted on.
struct Model {
  Model() = default;  // no model
  explicit Model(const std::string& json);

  explicit operator bool() const { return !bytes.empty(); }

  std::string bytes;
  std::vector<std::string> confidences;
  std::string group;  // empty if it had none
  std::string source;
  bool copy_weights = false;
};

// Passes a saved document to `use`, whose failures then name the file.
void use_document(const std::string& path, const std::function<void(const std::string&)>& use);

// Ends it with a line break.
void write_document(const std::string& path, std::string json);

// Writes a document's array of objects as a table.
void write_records(const Arguments& arguments, const std::string& json, std::string_view array,
                   const std::vector<std::string>& keys);

}  // namespace tact::cli

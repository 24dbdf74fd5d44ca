// The library's JSON documents: models, comparisons and online states.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "arguments.hpp"

namespace tact::cli {

// A model, as it is saved and ready to vote with.
struct Model {
  Model() = default;  // no model
  explicit Model(std::string saved);

  explicit operator bool() const { return !bytes.empty(); }

  std::string json;
  std::string bytes;
};

// Passes a saved document to `use`, whose failures then name the file.
void use_document(const std::string& path, const std::function<void(const std::string&)>& use);

// Ends it with a line break.
void write_document(const std::string& path, std::string json);

// Writes a document's array of objects as a table.
void write_records(const Arguments& arguments, const std::string& json, std::string_view array,
                   const std::vector<std::string>& keys);

}  // namespace tact::cli

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "table/reader.hpp"

namespace tact {

struct ColumnNames {
  std::vector<std::string> confidences;
  std::vector<std::string> groups;
  std::vector<std::string> sources;
};

// A whole table as one batch, its groups and sources numbered in the order of their names. It is
// read a piece at a time, so that what only reading needs stays in the cache.
class Corpus {
 public:
  Corpus(const Questions& questions, answers::Matching matching, const Progress& progress);
  Corpus(const Corpus&) = delete;
  Corpus& operator=(const Corpus&) = delete;

  [[nodiscard]] const Batch& batch() const { return batch_; }
  [[nodiscard]] const ColumnNames& names() const { return names_; }
  [[nodiscard]] std::int64_t conflicting_labels() const { return conflicting_labels_; }

 private:
  void add(const Reader& reader, bool in_order);
  void add_classes(const Batch& piece, const Classes& classes);

  Batch batch_;
  ColumnNames names_;
  std::int64_t conflicting_labels_ = 0;
  Bulk<std::int32_t> answers_;
  Bulk<std::uint64_t> keys_;
  std::vector<Bulk<double>> confidences_;
  Bulk<std::int8_t> right_;
  Bulk<std::int32_t> sources_;
  Bulk<std::int32_t> copies_;
  Bulk<std::int32_t> groups_;
};

// A name that a model will record. Throws if it is too long or not UTF-8.
std::string checked_name(std::string name, std::string_view of);

// None if there is no such column.
std::optional<std::string> recorded_name(const Column& column);

// The confidence columns' names, made up where the caller gave none.
std::vector<std::string> confidence_names(const Table& table);

}  // namespace tact

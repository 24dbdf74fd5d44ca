#include "fit/corpus.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/words.hpp"

namespace tact {
namespace {

// Returns the names in order, and writes the column again with their new numbers.
std::vector<std::string> renumber_by_name(const Names& names, const std::string& of,
                                          std::span<const std::int32_t> column,
                                          Bulk<std::int32_t>& renumbered) {
  limits::check(names.size(), limits::names, "distinct " + of + "s");
  std::vector<std::string> sorted;
  sorted.reserve(names.size());
  for (std::int32_t i = 0; i < names.size(); ++i) sorted.push_back(checked_name(names[i], of));
  std::ranges::sort(sorted);
  std::vector<std::int32_t> places(sorted.size());
  for (std::int32_t i = 0; i < names.size(); ++i) {
    places[i] =
        static_cast<std::int32_t>(std::ranges::lower_bound(sorted, names[i]) - sorted.begin());
  }
  renumbered.resize(column.size());
  std::ranges::transform(column, renumbered.begin(),
                         [&](auto i) { return i < 0 ? -1 : places[i]; });
  return sorted;
}

}  // namespace

std::string checked_name(std::string name, std::string_view of) {
  limits::check(std::ssize(name), limits::name_bytes, "bytes in the name of a " + std::string(of));
  if (!is_utf8(name)) {
    throw Error(Fault::data,
                "the " + std::string(of) + " " + in_quotes(name) + " is not valid UTF-8");
  }
  return name;
}

std::optional<std::string> recorded_name(const Column& column) {
  if (!column.present()) return {};
  return checked_name(std::string(column.name), "column");
}

std::vector<std::string> confidence_names(const Table& table) {
  std::vector<std::string> names;
  for (const Confidence& column : table.confidences) {
    std::string name(column.name);
    if (name.empty()) name = "confidence" + (names.empty() ? "" : std::to_string(names.size() + 1));
    if (std::ranges::count(names, name) > 0) {
      throw Error(Fault::argument, "two confidence columns are named " + in_quotes(name));
    }
    names.push_back(checked_name(name, "column"));
  }
  return names;
}

Corpus::Corpus(const Questions& questions, answers::Matching matching, const Progress& progress)
    : wanted_(Wanted::everything(questions.table(), matching)),
      reader_(questions, wanted_),
      batch_(reader_.read(0, questions.count(), progress)) {
  names_.confidences = confidence_names(questions.table());
  if (batch_.groups != nullptr) {
    names_.groups = renumber_by_name(reader_.groups(), "group",
                                     std::span(batch_.groups, batch_.size()), groups_);
    batch_.groups = groups_.data();
  }
  if (batch_.sources != nullptr) {
    names_.sources = renumber_by_name(reader_.sources(), "source",
                                      std::span(batch_.sources, batch_.samples()), sources_);
    batch_.sources = sources_.data();
  }
}

}  // namespace tact

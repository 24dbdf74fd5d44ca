#include "fit/corpus.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/words.hpp"

namespace tact {
namespace {

// Returns the names in order, and gives the column their new numbers.
std::vector<std::string> renumber_by_name(const Names& names, const std::string& of,
                                          std::span<std::int32_t> column) {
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
  for (std::int32_t& number : column) number = number < 0 ? -1 : places[number];
  return sorted;
}

// Returns the whole column so far, or null if the piece has none. It will come to `total` elements.
template <class T>
const T* append(Bulk<T>& whole, const T* piece, std::int64_t size, std::int64_t total) {
  if (piece == nullptr) return nullptr;
  whole.reserve(total);
  whole.insert(whole.end(), piece, piece + size);
  return whole.data();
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
    : confidences_(questions.table().confidences.size()) {
  names_.confidences = confidence_names(questions.table());
  const Wanted wanted = Wanted::everything(questions.table(), matching);
  batch_ = {.offsets = questions.offsets(),
            .answers = questions.table().answer.codes,
            .confidences = wanted.confidences};

  Reader reader(questions, wanted);
  const std::vector<std::int64_t> cuts = questions.cuts();
  for (std::size_t piece = 0; piece + 1 < cuts.size(); ++piece) {
    if (piece > 0) progress.report(cuts[piece], 2 * questions.count());
    reader.read(cuts[piece], cuts[piece + 1]);
    add(reader, questions.in_order());
  }
  conflicting_labels_ = reader.conflicting_labels();
  names_.groups = renumber_by_name(reader.groups(), "group", groups_);
  names_.sources = renumber_by_name(reader.sources(), "source", sources_);
}

// Rows that are in order leave their codes and confidences in the table.
void Corpus::add(const Reader& reader, bool in_order) {
  const Batch& piece = reader.batch();
  const auto add_samples = [&](auto& whole, const auto* column) {
    return append(whole, column, piece.samples(), batch_.samples());
  };
  if (reader.classes() || !in_order) {
    batch_.answers = add_samples(answers_, piece.answers);
  }
  if (reader.classes()) add_classes(piece, *reader.classes());
  for (std::size_t i = 0; !in_order && i < confidences_.size(); ++i) {
    batch_.confidences[i] = add_samples(confidences_[i], piece.confidences[i]);
  }
  batch_.right = add_samples(right_, piece.right);
  batch_.sources = add_samples(sources_, piece.sources);
  batch_.copies = add_samples(copies_, piece.copies);
  batch_.groups = append(groups_, piece.groups, piece.size(), batch_.size());
}

// The reader's numbers start again from time to time, but here they run on.
void Corpus::add_classes(const Batch& piece, const Classes& classes) {
  const std::int32_t earlier = classes.cleared();
  for (std::int32_t& answer : std::span(answers_).last(piece.samples())) {
    answer += answer < 0 ? 0 : earlier;
  }
  const auto fresh = classes.keys().subspan(keys_.size() - earlier);
  if (earlier > 0) keys_.reserve(batch_.samples() + batch_.size());
  keys_.insert(keys_.end(), fresh.begin(), fresh.end());
  batch_.keys = keys_.data();
}

}  // namespace tact

#include "online/online.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/random.hpp"
#include "base/words.hpp"
#include "fit/corpus.hpp"
#include "fit/fit.hpp"

namespace tact {
namespace {

template <class T>
std::vector<T> picked(std::span<const T> column, std::span<const std::int32_t> samples) {
  std::vector<T> values;
  if (column.empty()) return values;
  for (const std::int32_t sample : samples) values.push_back(column[sample]);
  return values;
}

// So that the state depends on nothing but the samples that it keeps.
std::vector<std::int32_t> renumbered(std::vector<std::int32_t> codes) {
  CodeIndex index;
  index.build(codes);
  for (std::size_t i = 0; i < codes.size(); ++i) codes[i] = index.number_at(i);
  return codes;
}

std::string name_or_blank(const Names& names, std::int32_t number, std::string_view of) {
  return number < 0 ? "" : checked_name(names[number], of);
}

Remembered remember(const Question& question, const Reader& reader, std::int64_t seen) {
  Bulk<std::int32_t> samples = SampleOrder().sorted(question, false);
  Random(seen).shuffle(samples);
  samples.resize(std::min(std::ssize(samples), Online::samples_kept));

  Remembered kept;
  kept.group = name_or_blank(reader.groups(), question.group(), "group");
  kept.answers = renumbered(picked(question.answers(), samples));
  for (std::size_t column = 0; column < question.confidence_columns(); ++column) {
    kept.confidences.push_back(picked(question.confidences(column), samples));
  }
  kept.correct = picked(question.right(), samples);
  for (const std::int32_t source : picked(question.sources(), samples)) {
    kept.sources.push_back(name_or_blank(reader.sources(), source, "source"));
  }
  kept.copies = renumbered(picked(question.copies(), samples));
  return kept;
}

struct OwnedText {
  std::string bytes;
  std::vector<std::int64_t> offsets{0};

  void add(std::string_view text) { offsets.push_back(std::ssize(bytes += text)); }

  [[nodiscard]] Column column(const std::optional<std::string>& name) const {
    return name ? Column{*name, nullptr, bytes.data(), offsets.data(), std::ssize(offsets) - 1}
                : Column{};
  }
};

Model fit_window(const Online& online, bool tunes_stopping) {
  std::vector<std::int64_t> offsets{0};
  std::vector<std::int32_t> answers;
  std::vector<std::vector<double>> confidences(online.confidences.size());
  std::vector<std::int8_t> correct;
  std::vector<std::int32_t> copies;
  OwnedText groups;
  OwnedText sources;
  for (const Remembered& question : online.questions) {
    offsets.push_back(offsets.back() + std::ssize(question.answers));
    const auto extend = [&]<class T>(std::vector<T>& column, const std::vector<T>& values,
                                     T missing) {
      column.insert(column.end(), values.begin(), values.end());
      column.resize(offsets.back(), missing);
    };
    extend(answers, question.answers, -1);
    extend(correct, question.correct, std::int8_t{-1});
    extend(copies, question.copies, -1);
    for (std::size_t i = 0; i < confidences.size(); ++i) {
      extend(confidences[i],
             i < question.confidences.size() ? question.confidences[i] : std::vector<double>(),
             not_a_number);
    }
    groups.add(question.group);
    for (std::size_t i = 0; i < question.answers.size(); ++i) {
      sources.add(question.sources.empty() ? "" : std::string_view(question.sources[i]));
    }
  }
  if (answers.empty()) return online.model;

  Table table;
  table.rows = offsets.back();
  table.offsets = offsets;
  table.answer.codes = answers.data();
  table.correct = correct.data();
  table.group = groups.column(online.group_column);
  table.source = sources.column(online.source_column);
  if (std::ranges::max(copies) >= 0) table.copy.codes = copies.data();
  for (std::size_t i = 0; i < confidences.size(); ++i) {
    table.confidences.push_back({online.confidences[i], confidences[i].data()});
  }
  FitOptions options = online.options;
  options.tunes_stopping = tunes_stopping;
  return fit(Questions(table), options, {});
}

// Notes the table's columns, and says how to read them in the order that the state knows.
Wanted adopt_columns(Online& online, const Table& table) {
  const std::vector<std::string> names = confidence_names(table);
  if (online.confidences.empty()) online.confidences = names;
  Wanted wanted = Wanted::everything(table, online.options.matching);
  wanted.confidences.assign(online.confidences.size(), nullptr);
  for (std::size_t i = 0; i < names.size(); ++i) {
    const auto known = std::ranges::find(online.confidences, names[i]);
    if (known == online.confidences.end()) {
      throw Error(Fault::data, "this online fit began without the confidence column " +
                                   in_quotes(names[i]) + "; its first is " +
                                   in_quotes(online.confidences[0]));
    }
    wanted.confidences[known - online.confidences.begin()] = table.confidences[i].values;
  }
  if (table.group.present()) online.group_column = recorded_name(table.group);
  if (table.source.present()) online.source_column = recorded_name(table.source);
  // A caller learns from the model which columns to pass next time, even before it is fitted.
  for (std::size_t i = online.model.confidences.size(); i < online.confidences.size(); ++i) {
    online.model.confidences.push_back({online.confidences[i], {}});
  }
  online.model.group_column = online.group_column;
  online.model.source_column = online.source_column;
  return wanted;
}

}  // namespace

Online Online::start(const FitOptions& options, std::int64_t window) {
  if (window < 1) throw Error(Fault::argument, "the window must hold at least one question");
  limits::check(window, limits::window, "questions in the window");
  Online online;
  online.options = options;
  online.window = window;
  online.model.matching = options.matching;
  online.model.reason =
      "An online fit votes by majority for its first " + counted(warm_up, "question") + ".";
  return online;
}

void Online::check() const {
  const auto consistent = [&](const Remembered& question) {
    const auto fits = [&](const auto& column) {
      return column.empty() || column.size() == question.answers.size();
    };
    return std::ssize(question.answers) <= samples_kept && fits(question.correct) &&
           fits(question.sources) && fits(question.copies) &&
           std::ranges::all_of(question.confidences, fits);
  };
  if (window < 1 || window > limits::window || std::ssize(questions) > window || seen < 0 ||
      seen > INT64_MAX / 2 || std::ssize(confidences) > limits::confidences ||
      !(options.tolerance >= 0 && options.tolerance <= 1) || options.budget < 0 ||
      !std::ranges::all_of(questions, consistent)) {
    throw Error(Fault::model, "the online state is damaged: its parts do not agree");
  }
  pack(model);
}

void Online::update(const Questions& arrivals, VoteOptions vote_options,
                    const Decisions* decisions) {
  check_min_probability(vote_options.min_probability);
  const Wanted wanted = adopt_columns(*this, arrivals.table());
  Reader reader(arrivals, wanted);
  vote_options.gamma = 0;
  vote_options.matching.reset();
  const std::int64_t count = arrivals.count();
  for (std::int64_t first = 0; first < count;) {
    vote_options.progress.report(first, count);
    const std::int64_t last = std::min(count, first + refit_interval - seen % refit_interval);
    if (decisions != nullptr) {
      const std::string bytes = pack(model);
      const PackedModel packed(bytes);
      vote_options.model = &packed;
      vote_on(arrivals, first, last, vote_options, *decisions);
    }

    const Batch& batch = reader.read(first, last);
    for (std::int64_t index = 0; index < batch.size(); ++index) {
      questions.push_back(remember(batch[index], reader, seen++));
    }
    questions.erase(questions.begin(), questions.end() - std::min(std::ssize(questions), window));
    // A model that this call goes on to replace serves only its votes.
    const bool is_kept = count - last < refit_interval;
    if (seen >= warm_up && seen % refit_interval == 0 && (is_kept || decisions != nullptr)) {
      model = fit_window(*this, is_kept);
    }
    first = last;
  }
  vote_options.progress.report(count, count);
}

}  // namespace tact

#include "samples.hpp"

#include <algorithm>
#include <cmath>

#include "failure.hpp"
#include "files.hpp"
#include "gold.hpp"
#include "read/read.hpp"
#include "responses.hpp"
#include "terminal.hpp"

namespace tact::cli {
namespace {

constexpr const char* kStated = "confidence";

bool names_confidence(const Arguments& arguments) {
  return !arguments.columns.confidences.empty() || !arguments.measures.empty();
}

bool has_name(const std::vector<std::string>& names, const std::string& name) {
  return std::ranges::any_of(names, [&](const std::string& one) { return same_name(one, name); });
}

bool has_number(const Column& column) {
  return std::ranges::any_of(column.numbers, [](double number) { return !std::isnan(number); });
}

tact_column column_view(const Column& column) {
  if (!column.present) return {};
  const bool is_text = column.codes.empty();
  const Strings& strings = is_text ? column.texts : column.labels.strings();
  return {column.name.empty() ? nullptr : column.name.c_str(),
          is_text ? nullptr : column.codes.data(), strings.bytes.data(), strings.offsets.data(),
          static_cast<std::int64_t>(strings.size())};
}

}  // namespace

Table read_file(const Arguments& arguments, const std::string& path, std::vector<Column> columns) {
  const InputFile file(path);
  ProgressBar bar(arguments, "Reading");
  try {
    return read_table(file.text(), std::move(columns),
                      {.threads = arguments.options.threads,
                       .progress = [&](double fraction) { bar.show(fraction); }});
  } catch (const Failure& failure) {
    throw Failure(input_name(path) + ": " + failure.what());
  }
}

std::string no_such_column(const std::string& path, const Table& table, const std::string& name) {
  constexpr std::size_t kMostShown = 20;
  std::string message = input_name(path) + " has no column " + excerpt(name);
  for (std::size_t i = 0; i < std::min(table.names_in_file.size(), kMostShown); ++i) {
    message += (i == 0 ? "; it has " : ", ") + excerpt(table.names_in_file[i]);
  }
  return message + (table.names_in_file.size() > kMostShown ? " and more" : "");
}

Samples::Samples(const Arguments& arguments, Purpose purpose, const Model& model)
    : arguments_(arguments) {
  table_ = read_file(arguments, arguments.file, plan(purpose, model));
  if (table_.rows > 0) extract_from_text();
  check_columns(model);
  choose_confidences();
  choose_labels();
}

// One column for each Position. Those that are not wanted have no name.
std::vector<Column> Samples::plan(Purpose purpose, const Model& model) {
  const ColumnNames& flags = arguments_.columns;
  const bool fits = purpose == Purpose::kFit;
  const bool has_gold_file = !arguments_.gold_file.empty();
  finds_copies_ = fits || model.copy_weights;
  const auto when = [](bool wanted, const char* name) { return std::string(wanted ? name : ""); };

  std::vector<Column> columns(kFirstConfidence);
  std::vector<Position> defaulted;
  const auto add = [&](Position position, Role role, const std::optional<std::string>& flag,
                       const std::string& usual) {
    columns[position] = {flag.value_or(usual), role};
    if (!flag) defaulted.push_back(position);
    if (flag && !flag->empty()) required_.push_back(*flag);
  };
  add(kQuestion, Role::kQuestion, flags.question, "question");
  add(kAnswer, Role::kAnswer, flags.answer, "answer");
  add(kText, Role::kText, flags.text, "text");
  add(kFinish, Role::kFinish, {}, "finish_reason");
  add(kGold, Role::kLabel, has_gold_file ? "" : flags.gold,
      when(fits && flags.correct.value_or("").empty(), "gold"));
  add(kCorrect, Role::kCorrect, flags.correct,
      when(fits && !has_gold_file && flags.gold.value_or("").empty(), "correct"));
  add(kGroup, Role::kLabel, flags.group, model.group.empty() ? when(fits, "group") : model.group);
  add(kSource, Role::kLabel, flags.source,
      model.source.empty() ? when(fits, "source") : model.source);
  add(kCopy, Role::kLabel, flags.copy, when(finds_copies_, "copy"));
  // With --gold answer, say, the column "answer" is not also the samples' answer.
  for (const Position position : defaulted) {
    if (position != kQuestion && has_name(required_, columns[position].name)) {
      columns[position].name.clear();
    }
  }
  const Role role = purpose == Purpose::kMajority ? Role::kUnusedConfidence : Role::kConfidence;
  if (purpose != Purpose::kAnswers) plan_confidences(columns, role, model);
  if (finds_copies_ && !columns[kText].name.empty()) columns[kTranscript].role = Role::kTranscript;
  columns[kText].only_without_answer =
      !finds_copies_ && !flags.text && !has_name(arguments_.measures, "stated");

  return columns;
}

void Samples::plan_confidences(std::vector<Column>& columns, Role role, const Model& model) {
  std::vector<std::string> names = arguments_.columns.confidences;
  for (const std::string& measure : arguments_.measures) {
    names.push_back(measure == "stated" ? kStated : std::string(kLogprobPrefix) + measure);
  }
  std::erase(names, "");
  required_.insert(required_.end(), names.begin(), names.end());
  default_confidences_ = !names_confidence(arguments_) && model.confidences.empty();
  if (default_confidences_) names = {kStated, std::string(kLogprobPrefix) + "mean"};
  if (!names_confidence(arguments_) && !default_confidences_) names = model.confidences;
  for (const std::string& name : names) columns.push_back({name, role});
}

void Samples::extract_from_text() {
  Column& text = column(kText);
  const bool needs_answers = !answer().present;
  const auto stated = std::ranges::find(table_.columns.begin() + kFirstConfidence,
                                        table_.columns.end(), kStated, &Column::name);
  const bool has_logprobs = default_confidences_ && table_.columns.back().present;
  const bool needs_confidences = stated != table_.columns.end() && !stated->present &&
                                 !has_logprobs &&
                                 (needs_answers || has_name(arguments_.measures, "stated"));
  if (!text.present || (!needs_answers && !needs_confidences)) return;

  Extracted extracted = extract(arguments_, text.texts, needs_confidences);
  if (needs_confidences) {
    stated->numbers = std::move(extracted.confidences);
    stated->present = has_number(*stated);
  }
  if (!needs_answers || !arguments_.columns.answer.value_or("").empty()) return;
  Column& answers = column(kAnswer);
  answers.present = true;
  answers.codes = answers.labels.encode(extracted.answers);
  drop_unfinished(arguments_, column(kFinish), answers);
}

void Samples::check_columns(const Model& model) {
  const auto absence = [&](const std::string& name) {
    return no_such_column(arguments_.file, table_, name);
  };
  if (!question().present) throw Failure(absence(question().name) + "; name one with --question");
  if (size() == 0) throw Failure(input_name(arguments_.file) + " has a header but no samples");
  if (!answer().present) {
    throw Failure(absence(answer().name.empty() ? "text" : answer().name) +
                  "; name one with --answer, or whole responses with --text");
  }
  for (std::size_t i = 0; i < table_.columns.size(); ++i) {
    const Column& absent = column(i);
    if (absent.present || absent.name.empty()) continue;
    const bool is_measure = absent.name.starts_with(kLogprobPrefix);
    const std::string problem = is_measure ? input_name(arguments_.file) +
                                                 " has no log-probabilities for the measure " +
                                                 absent.name.substr(kLogprobPrefix.size())
                                           : absence(absent.name);
    if (has_name(required_, absent.name)) throw Failure(problem);
    if (absent.name == model.group || absent.name == model.source ||
        has_name(model.confidences, absent.name)) {
      print_note(arguments_, "voting without a column that the model was fitted on: " + problem);
    }
  }
}

void Samples::choose_confidences() {
  for (std::size_t i = kFirstConfidence; i < table_.columns.size(); ++i) {
    if (!column(i).present) continue;
    confidences_.push_back({column(i).name.c_str(), column(i).numbers.data()});
    if (default_confidences_) return;
  }
}

void Samples::choose_labels() {
  Column& gold = column(kGold);
  if (!arguments_.gold_file.empty()) gold = read_gold_file(arguments_, question());
  if (gold.present) drop_placeholder_gold(arguments_, answer(), gold);
  if (!gold.present || !column(kCorrect).present) return;
  const bool has_gold =
      std::ranges::any_of(gold.codes, [](std::int32_t code) { return code >= 0; });
  column(has_gold ? kCorrect : kGold).present = false;
}

tact_samples Samples::view() const {
  const std::vector<Column>& columns = table_.columns;
  tact_samples samples{sizeof samples, static_cast<std::int64_t>(size())};
  samples.question = column_view(question());
  samples.answer = column_view(answer());
  samples.confidences = confidences_.data();
  samples.confidence_count = std::ssize(confidences_);
  samples.gold = column_view(columns[kGold]);
  if (columns[kCorrect].present) samples.correct = columns[kCorrect].flags.data();
  samples.group = column_view(columns[kGroup]);
  samples.source = column_view(columns[kSource]);
  samples.copy = column_view(columns[kCopy]);
  if (finds_copies_ && !columns[kCopy].present) {
    samples.text = column_view(columns[columns[kTranscript].present ? kTranscript : kText]);
  }
  return samples;
}

}  // namespace tact::cli

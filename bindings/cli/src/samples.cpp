#include "samples.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "document.hpp"
#include "failure.hpp"
#include "files.hpp"
#include "gold.hpp"
#include "read/read.hpp"
#include "responses.hpp"
#include "terminal.hpp"

namespace tact::cli {
namespace {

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
  table_ = read_file(arguments, arguments.file, wanted_columns(purpose, model));
  check_columns();
  const std::vector<std::string> names = names_found();
  const auto plan_for = [&](bool stated) {
    try {
      return plan_columns(arguments, purpose, model, names, stated);
    } catch (const Failure& failure) {
      throw Failure(input_name(arguments.file) + ": " + failure.what());
    }
  };
  Plan plan = plan_for(true);
  if (!extract_from_text(plan)) plan = plan_for(false);
  if (model || arguments.has_gamma) {
    for (const std::string& note : plan.notes) print_note(arguments, note);
  }
  follow(plan);

  Column& gold = column(kGold);
  if (!arguments.gold_file.empty()) gold = read_gold_file(arguments, question());
  if (gold.present) drop_placeholder_gold(arguments, answer(), gold);
}

Samples::Position Samples::position_of(const std::string& role) {
  constexpr std::array<std::string_view, kFirstConfidence> kRoles{
      "question", "answer", "text", "", "", "gold", "correct", "group", "source", "copy"};
  return static_cast<Position>(std::ranges::find(kRoles, role) - kRoles.begin());
}

Column& Samples::column_of(const Assignment& assignment) {
  const Position position = position_of(assignment.role);
  if (position != kFirstConfidence) return column(position);
  return *std::ranges::find(table_.columns.begin() + position, table_.columns.end(),
                            assignment.name, &Column::name);
}

// One column for each Position. Those that are not wanted have no name. A key of JSON Lines may
// first appear on any line, so what the file has is known only once it is read.
std::vector<Column> Samples::wanted_columns(Purpose purpose, const Model& model) const {
  std::vector<Column> columns(kFirstConfidence);
  columns[kQuestion].role = Role::kQuestion;
  columns[kAnswer].role = Role::kAnswer;
  columns[kText].role = Role::kText;
  columns[kFinish] = {"finish_reason", Role::kFinish};
  columns[kCorrect].role = Role::kCorrect;
  const Role role = purpose == Purpose::kMajority ? Role::kUnusedConfidence : Role::kConfidence;
  for (const Assignment& one : plan_columns(arguments_, purpose, model).columns) {
    const Position position = position_of(one.role);
    if (position == kFirstConfidence) {
      columns.push_back({one.name, role});
    } else if (!one.extracted && (position != kGold || arguments_.gold_file.empty())) {
      columns[position].name = one.name;
    }
  }
  const bool finds_copies =
      purpose == Purpose::kFit || (model && Document(model.json)["copy_weights"].raw == "true");
  if (finds_copies && !columns[kText].name.empty()) columns[kTranscript].role = Role::kTranscript;
  columns[kText].only_without_answer = !finds_copies && !arguments_.columns.text &&
                                       std::ranges::count(arguments_.measures, "stated") == 0;
  return columns;
}

// The faults whose messages name a flag.
void Samples::check_columns() const {
  const std::string& path = arguments_.file;
  if (!question().present) {
    throw Failure(no_such_column(path, table_, question().name) + "; name one with --question");
  }
  if (size() == 0) throw Failure(input_name(path) + " has a header but no samples");
  if (!answer().present && !table_.columns[kText].present) {
    throw Failure(no_such_column(path, table_, answer().name.empty() ? "text" : answer().name) +
                  "; name one with --answer, or whole responses with --text");
  }
  for (const std::string& measure : arguments_.measures) {
    const auto found =
        std::ranges::find(table_.columns, std::string(kLogprobPrefix) + measure, &Column::name);
    if (found != table_.columns.end() && !found->present) {
      throw Failure(input_name(path) + " has no log-probabilities for the measure " + measure);
    }
  }
}

// The columns that were read, and then the file's others, for messages.
std::vector<std::string> Samples::names_found() const {
  std::vector<std::string> names;
  for (const Column& one : table_.columns) {
    if (one.present && std::ranges::count(names, one.name) == 0) names.push_back(one.name);
  }
  for (const std::string& name : table_.names_in_file) {
    const auto is_it = [&](const Column& one) { return same_name(one.name, name); };
    if (std::ranges::none_of(table_.columns, is_it)) names.push_back(name);
  }
  return names;
}

// False if the plan counted on a stated confidence, and no response has one.
bool Samples::extract_from_text(const Plan& plan) {
  Column* answers = nullptr;
  Column* stated = nullptr;
  for (const Assignment& one : plan.columns) {
    if (one.extracted) (one.role == "answer" ? answers : stated) = &column_of(one);
  }
  if (answers == nullptr && stated == nullptr) return true;
  Extracted extracted = extract(arguments_, column(kText).texts, stated != nullptr);
  if (answers != nullptr) {
    answers->codes = answers->labels.encode(extracted.answers);
    drop_unfinished(arguments_, column(kFinish), *answers);
  }
  if (stated == nullptr) return true;
  stated->numbers = std::move(extracted.confidences);
  return has_number(*stated);
}

// Leaves present only the columns that the plan has.
void Samples::follow(const Plan& plan) {
  const bool has_transcript = column(kTranscript).present;
  for (Column& one : table_.columns) one.present = false;
  for (const Assignment& one : plan.columns) {
    Column& found = column_of(one);
    found.present = true;
    if (one.role == "confidence")
      confidences_.push_back({found.name.c_str(), found.numbers.data()});
  }
  column(kTranscript).present = has_transcript && column(kText).present;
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
  samples.text = column_view(columns[columns[kTranscript].present ? kTranscript : kText]);
  return samples;
}

}  // namespace tact::cli

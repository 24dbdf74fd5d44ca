#include "commands.hpp"

#include <algorithm>
#include <numeric>
#include <optional>

#include "decisions.hpp"
#include "files.hpp"
#include "library.hpp"
#include "model.hpp"
#include "output.hpp"
#include "samples.hpp"
#include "terminal.hpp"

namespace tact::cli {
namespace {

tact_options options_of(const Arguments& arguments, const Model& model = {}) {
  tact_options options = arguments.options;
  if (!arguments.rule.empty()) options.rule = arguments.rule.c_str();
  if (model) {
    options.model = model.bytes.data();
    options.model_length = std::ssize(model.bytes);
  }
  return options;
}

Model model_of(const Arguments& arguments) {
  Model model;
  if (arguments.model.empty()) return model;
  use_document(arguments.model, [&](const std::string& json) { model = Model(json); });
  return model;
}

// The JSON from tact_fit or tact_compare.
std::string study(decltype(tact_fit)* function, const char* activity, const Arguments& arguments,
                  const Samples& samples) {
  const tact_samples view = samples.view();
  std::int64_t capacity = 0;
  call(tact_json_bound, &view, &capacity);
  ProgressBar bar(arguments, activity);
  return call_for_bytes(capacity, function, &view, bar.watch(options_of(arguments)));
}

Purpose purpose_of_vote(const Arguments& arguments) {
  if (arguments.fit) return Purpose::kFit;
  const bool needs_confidence =
      arguments.has_gamma || !arguments.model.empty() || arguments.weights;
  return needs_confidence ? Purpose::kVote : Purpose::kMajority;
}

// Leaves out the confidences that a majority vote would not use.
tact_samples view_for_vote(const Arguments& arguments, const Samples& samples, const Model& model) {
  tact_samples view = samples.view();
  if (model || arguments.has_gamma || view.confidence_count == 0) return view;
  print_note(arguments,
             std::string("confidence went unused: this is a majority vote; to use it, ") +
                 (arguments.run == run_vote ? "add --fit, or " : "add ") +
                 "--model with a model from tact fit");
  if (!arguments.weights) view.confidence_count = 0;
  return view;
}

std::string first_state(const Arguments& arguments) {
  std::string state;
  if (arguments.state.empty() || !file_exists(arguments.state)) {
    const tact_options options = options_of(arguments);
    return call_for_bytes(0, tact_online_start, &options);
  }
  use_document(arguments.state,
               [&](const std::string& json) { state = convert(tact_online_load, json); });
  if (arguments.sets_online_options || arguments.options.matching != TACT_MATCH_DEFAULT) {
    print_note(arguments, arguments.state + " keeps the options that it was started with");
  }
  return state;
}

}  // namespace

void run_fit(const Arguments& arguments) {
  const std::string json = study(tact_fit, "Fitting", arguments, {arguments, Purpose::kFit});
  Arguments printing = arguments;
  printing.output.clear();
  if (!arguments.output.empty() && arguments.output != "-") write_document(arguments.output, json);
  if (arguments.format.empty() || arguments.format == "json") {
    write_document("", json);
  } else {
    write_records(printing, json, "terms",
                  {"term", "kind", "estimate", "std_error", "conf_low", "conf_high"});
  }
  print_report(arguments, json);
}

void run_compare(const Arguments& arguments) {
  const std::string json = study(tact_compare, "Comparing", arguments, {arguments, Purpose::kFit});
  if (format_of(arguments) == Format::kJson) {
    write_document(arguments.output, json);
  } else if (!shares_terminal_with_report(arguments)) {  // which has the same table
    write_records(arguments, json, "rules",
                  {"rule", "accuracy", "gain", "conf_low", "conf_high", "p_value"});
  }
  print_report(arguments, json);
}

void run_vote(const Arguments& arguments) {
  Model model = model_of(arguments);
  const Samples samples(arguments, purpose_of_vote(arguments), model);
  if (arguments.fit) {
    const std::string json = study(tact_fit, "Fitting", arguments, samples);
    print_report(arguments, json);
    model = Model(json);
  }
  const tact_samples view = view_for_vote(arguments, samples, model);
  Decisions decisions(samples);
  std::optional<Tally> tally;
  if (arguments.tally || arguments.weights) tally.emplace(samples);
  call(tact_vote, &view, ProgressBar(arguments, "Voting").watch(options_of(arguments, model)),
       decisions.out(), tally ? tally->out() : nullptr);
  if (arguments.tally) {
    tally->write_answers(arguments);
  } else if (arguments.weights) {
    tally->write_samples(arguments);
  } else {
    write_rows(arguments, decisions.columns(arguments), decisions.size());
  }
  if (!arguments.fit) decisions.note_accuracy(arguments);
}

void run_stop(const Arguments& arguments) {
  const Model model = model_of(arguments);
  const Samples samples(arguments, purpose_of_vote(arguments), model);
  const tact_samples view = view_for_vote(arguments, samples, model);
  const tact_options options = options_of(arguments, model);
  Decisions decisions(samples);
  std::vector<OutputColumn> columns = decisions.columns(arguments);
  std::vector<std::int32_t> more(samples.question_count());
  if (arguments.next) {
    call(tact_stop, &view, &options, decisions.out(), more.data());
    columns.push_back({"more", [&](std::size_t i) { return std::int64_t{more[i]}; }});
  } else {
    call(tact_replay, &view, ProgressBar(arguments, "Replaying").watch(options), decisions.out());
  }
  write_rows(arguments, columns, decisions.size());
  if (!arguments.next) {
    const std::int32_t* used = decisions.out()->samples;
    print_note(arguments, "used " + std::to_string(std::reduce(used, used + decisions.size())) +
                              " of " + counted(samples.size(), "sample"));
  }
  decisions.note_accuracy(arguments);
}

void run_online(const Arguments& arguments) {
  const std::string state = first_state(arguments);
  const Model learned(convert(tact_online_model, state));
  const Samples samples(arguments, Purpose::kFit, learned);
  const tact_samples view = samples.view();
  std::int64_t capacity = 0;
  call(tact_online_bound, state.data(), std::ssize(state), &view, &capacity);
  Decisions decisions(samples);
  const std::string next = call_for_bytes(
      capacity, tact_online_update, state.data(), std::ssize(state), &view,
      ProgressBar(arguments, "Learning").watch(options_of(arguments)), decisions.out());
  const std::string model = convert(tact_online_model, next);
  // The state goes last: after any failure, the same file can be run again.
  write_rows(arguments, decisions.columns(arguments), decisions.size());
  if (!arguments.save_model.empty()) write_document(arguments.save_model, model);
  if (!arguments.state.empty()) write_document(arguments.state, convert(tact_online_save, next));
  print_report(arguments, model);
  decisions.note_accuracy(arguments);
}

void run_answers(const Arguments& arguments) {
  const Samples samples(arguments, Purpose::kAnswers);
  const tact_samples view = samples.view();
  Decisions decisions(samples);
  Tally tally(samples);
  call(tact_vote, &view, ProgressBar(arguments, "Merging").watch(arguments.options),
       decisions.out(), tally.out());
  tally.write_spellings(arguments);
}

void run_report(const Arguments& arguments) {
  std::string report;
  use_document(arguments.file,
               [&](const std::string& json) { report = convert(tact_report, json); });
  if (format_of(arguments) != Format::kJson) {
    return write_file(arguments.output, printable_lines(report));
  }
  std::string json;
  append_json(json, report);
  write_document(arguments.output, json);
}

void run_scores(const Arguments& arguments) {
  const std::vector<std::string_view> cells(arguments.values.begin(), arguments.values.end());
  const std::vector<const char*> places(cells.size(), "");
  std::vector<double> confidences(cells.size());
  NumberReader reader;
  reader.read(cells, places.data(), "", confidences.data());
  reader.check("");
  std::vector<double> scores(cells.size());
  call(tact_scores, confidences.data(), std::ssize(cells), scores.data(), std::ssize(scores));

  const bool is_json = format_of(arguments) == Format::kJson;
  std::string text = is_json ? "[" : "";
  for (const double& score : scores) {
    append_json(text, score);
    text += !is_json ? "\n" : &score == &scores.back() ? "]\n" : ",";
  }
  write_file(arguments.output, text);
}

void run_simulate(const Arguments& arguments) {
  tact_simulation simulation = arguments.simulation;
  if (!arguments.cell.empty()) simulation.cell = arguments.cell.c_str();
  tact_error error{};
  const std::int32_t status = tact_simulate(&simulation, &error);  // with no room, for the count
  if (status != TACT_BUFFER_TOO_SMALL) check(status, error);

  const auto rows = static_cast<std::size_t>(simulation.count);
  std::vector<std::int32_t> codes(5 * rows);
  std::vector<double> confidences(rows);
  simulation.capacity = simulation.count;
  simulation.confidence = confidences.data();
  simulation.question = codes.data();
  simulation.answer = simulation.question + rows;
  simulation.gold = simulation.answer + rows;
  simulation.group = simulation.gold + rows;
  simulation.copy = simulation.group + rows;
  call(tact_simulate, &simulation);

  std::vector<OutputColumn> columns;
  const auto add = [&](const char* name, const std::int32_t* values) {
    if (rows > 0 && *std::max_element(values, values + rows) < 0) return;
    columns.push_back({name, [values](std::size_t row) {
                         return values[row] < 0 ? Value() : std::int64_t{values[row]};
                       }});
  };
  add("question", simulation.question);
  add("answer", simulation.answer);
  columns.push_back({"confidence", [&](std::size_t row) { return confidences[row]; }});
  add("gold", simulation.gold);
  add("group", simulation.group);
  add("copy", simulation.copy);
  write_rows(arguments, columns, rows);
}

}  // namespace tact::cli

// The flags. CLI11 is slow to compile, and so is included only here.
#include <CLI/CLI.hpp>
#include <algorithm>
#include <array>
#include <thread>

#include "commands.hpp"
#include "failure.hpp"
#include "help.hpp"

namespace tact::cli {
namespace {

constexpr int kMostThreads = 1024;

class CommandLine {
 public:
  CommandLine() {
    tact_options_init(&options_, sizeof options_);
    tact_simulation_init(&arguments_.simulation, sizeof arguments_.simulation);
    options_.threads = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
    app_.get_formatter()->column_width(28);
    app_.set_version_flag("--version", std::string("tact ") + tact_version());
    app_.get_formatter()->label("SUBCOMMAND", "COMMAND");
    app_.footer(help::kTact);
    app_.require_subcommand(0, 1);
    add_compare();
    add_fit();
    add_vote();
    add_stop();
    add_online();
    add_small_commands();
    add_simulate();
  }

  Arguments parse(std::vector<std::string> words) {
    for (std::string& word : words) {  // CLI11 takes -1 for a number, but -.5 for a flag
      if (word.starts_with("-.")) word.insert(1, "0");
    }
    std::reverse(words.begin(), words.end());
    try {
      app_.parse(words);
    } catch (const CLI::Success& request) {
      app_.exit(request);
      return {};
    } catch (const CLI::ParseError& error) {
      const auto chosen = app_.get_subcommands();
      throw UsageError(std::string(error.what()) + "; see tact " +
                       (chosen.empty() ? "" : chosen.front()->get_name() + " ") + "--help");
    }
    if (arguments_.run == nullptr) {
      std::cerr << app_.help();
      throw UsageError("name a command");
    }
    return arguments_;
  }

 private:
  void begin(const char* name, const char* summary, const char* footer,
             void (*run)(const Arguments&)) {
    command_ = app_.add_subcommand(name, summary)->footer(footer)->group("Commands");
    command_->callback([this, run] { arguments_.run = run; });
  }

  template <typename Value>
  CLI::Option* option(const char* name, const char* placeholder, Value& value, const char* help) {
    return command_->add_option(name, value, help)->option_text(placeholder);
  }

  CLI::Option* flag(const char* name, bool& value, const char* help) {
    return command_->add_flag(name, value, help)->option_text(" ");
  }

  CLI::Option* setting(const char* name, std::int32_t& field, std::int32_t value,
                       const char* help) {
    return command_
        ->add_flag_callback(
            name, [&field, value] { field = value; }, help)
        ->option_text(" ");
  }

  void add_output(const char* help = "Write to this file, not to standard output") {
    option("-o,--output", "FILE", arguments_.output, help)->group("Output");
    option("--format", "FORMAT", arguments_.format,
           "table (on a terminal), csv (elsewhere) or json")
        ->check(CLI::IsMember({"table", "csv", "json"}))
        ->group("Output");
    flag("-q,--quiet", arguments_.quiet, "No reports, notes or progress")->group("Output");
  }

  void add_column(const char* name, std::optional<std::string>& column, const char* help) {
    command_
        ->add_option_function<std::string>(
            name, [&column](const std::string& value) { column = value; }, help)
        ->option_text("NAME")
        ->group(kColumns);
  }

  void add_answers_input() {
    option("FILE", " ", arguments_.file, "Samples: CSV, TSV, JSON Lines, or - for standard input")
        ->required();
    setting("--exact", options_.matching, TACT_MATCH_EXACT, "Compare answers byte for byte");
    setting("--ordered", options_.matching, TACT_MATCH_ORDERED, "Keep the order of every list")
        ->excludes("--exact");
    option("--threads", "N", options_.threads, "Default: one a core")
        ->check(CLI::Range(1, kMostThreads));
    ColumnNames& names = arguments_.columns;
    add_column("--question", names.question, "Which question a sample belongs to");
    add_column("--answer", names.answer, "Its final answer");
    add_column("--text", names.text, "Its whole response, to extract answers and find copies");
  }

  void add_input() {
    add_answers_input();
    ColumnNames& names = arguments_.columns;
    option("--confidence", "NAME", names.confidences, "Its confidence, on any scale; repeatable")
        ->allow_extra_args(false)
        ->group(kColumns);
    option("--measure", "MEASURE", arguments_.measures,
           "A confidence from chat completions; repeatable: stated, or from\n"
           "log-probabilities mean, min, top-mean, top-tail, top-lowest, top-bottom")
        ->allow_extra_args(false)
        ->check(CLI::IsMember(
            {"stated", "mean", "min", "top-mean", "top-tail", "top-lowest", "top-bottom"}))
        ->group(kColumns);
    add_column("--gold", names.gold, "The right answer");
    add_column("--correct", names.correct, "In place of gold: whether the sample is right");
    option("--gold-file", "FILE", arguments_.gold_file, "A file with the columns question and gold")
        ->excludes("--correct")
        ->group(kColumns);
    add_column("--group", names.group, "The kind of question");
    add_column("--source", names.source, "The model or prompt that made the sample");
    add_column("--copy", names.copy, "An id that copies share");
  }

  CLI::Option* add_trust() {
    return setting("--trust-majority", options_.trust_majority, 1,
                   "The majority is known to be right more often than not");
  }

  CLI::Option* add_rule() {
    return option("--rule", "RULE", arguments_.rule,
                  "auto (the default), majority, tact, tact-lf, tact-semi, ranks, values\n"
                  "or unlabelled");
  }

  CLI::Option* add_budget() {
    return option("--budget", "K", options_.budget, "The most samples to ask for a question");
  }

  CLI::Option* add_tolerance() {
    return option("--tolerance", "LOSS", options_.tolerance,
                  "The accuracy that stopping may lose, as a fraction");
  }

  void add_min_probability() {
    option("--min-probability", "P", options_.min_probability,
           "Abstain below this; needs a model fitted with labels");
  }

  void add_weighing() {
    option("-m,--model", "MODEL", arguments_.model, "Weigh samples by a model from tact fit");
    option("--gamma", "G", options_.gamma, "Weigh each by exp(G * its rank score)")
        ->excludes("--model")
        ->each([this](const std::string&) { arguments_.has_gamma = true; });
    add_min_probability();
  }

  void add_fit() {
    begin("fit", "Measure how far confidence can be trusted, and make a model", help::kFit,
          run_fit);
    add_rule();
    add_trust();
    add_budget();
    add_tolerance();
    add_input();
    add_output("Also save the model in this file");
  }

  void add_vote() {
    begin("vote", "Decide each question", help::kVote, run_vote);
    add_weighing();
    flag("--fit", arguments_.fit, "Weigh them by a model fitted to FILE itself")
        ->excludes("--model", "--gamma");
    add_rule()->needs("--fit");
    add_trust()->needs("--fit");
    flag("--tally", arguments_.tally, "A row for every answer, with its votes and score");
    flag("--weights", arguments_.weights, "A row for every sample, with its weight")
        ->excludes("--tally");
    add_input();
    add_output();
  }

  void add_compare() {
    begin("compare", "Show each rule's held-out accuracy", help::kCompare, run_compare);
    option("--samples,--max-samples", "K", options_.max_samples,
           "Draw at most this many samples a question");
    option("--seed", "S", options_.seed, "Of the folds and draws");
    add_trust();
    add_budget();
    add_tolerance();
    add_input();
    add_output();
  }

  void add_stop() {
    begin("stop", "Decide each question from as few samples as will do", help::kStop, run_stop);
    add_budget()->required();
    add_tolerance();
    add_weighing();
    flag("--next", arguments_.next,
         "Take FILE as the samples so far; say how many more to ask for");
    add_input();
    add_output();
  }

  void add_online() {
    begin("online", "Vote in file order, learning along the way", help::kOnline, run_online);
    option("--state", "FILE", arguments_.state,
           "Resume from this file if it exists, and save to it");
    option("--save-model", "FILE", arguments_.save_model, "Save the latest model in this file");
    const std::array kept{option("--window", "N", options_.window, "The questions to remember"),
                          add_rule(), add_trust(), add_budget(), add_tolerance()};
    for (CLI::Option* one : kept) {
      one->each([this](const std::string&) { arguments_.sets_online_options = true; });
    }
    add_min_probability();
    add_input();
    add_output();
  }

  void add_small_commands() {
    begin("answers", "List the spellings that count as one answer", help::kAnswers, run_answers);
    flag("--all", arguments_.all, "Include answers that have only one spelling");
    add_answers_input();
    add_output();

    begin("report", "Explain a saved model or comparison", help::kReport, run_report);
    option("FILE", " ", arguments_.file, "JSON from tact fit or tact compare")->required();
    add_output();

    begin("scores", "Turn one question's confidences into rank scores", help::kScores, run_scores);
    option("CONFIDENCE", "...", arguments_.values, "Numbers on any scale")->required();
    add_output();
  }

  void add_simulate() {
    tact_simulation& simulation = arguments_.simulation;
    begin("simulate", "Make samples with the paper's generator", help::kSimulate, run_simulate);
    option("--cell", "CELL", arguments_.cell,
           "basic (the default), compress, mixed, groups, paraphrased or echo");
    option("--kappa", "K", simulation.kappa, "How much more confident a right sample is");
    option("--questions", "N", simulation.questions, "How many questions");
    option("--samples", "M", simulation.samples, "How many samples of each");
    option("--seed", "S", simulation.seed, "One seed gives the same samples everywhere");
    add_output();
  }

  static constexpr const char* kColumns = "Columns (each flag's own name by default; '' for none)";

  CLI::App app_{"Vote on a language model's answers, trusting confidence as far as it has earned.",
                "tact"};
  CLI::App* command_ = nullptr;
  Arguments arguments_;
  tact_options& options_ = arguments_.options;
};

}  // namespace

Arguments parse_command_line(std::vector<std::string> words) {
  return CommandLine().parse(std::move(words));
}

}  // namespace tact::cli

// What each command's --help says below its flags.
#pragma once

namespace tact::cli::help {

constexpr const char* kTact = R"(Start here:
  tact compare samples.csv               does confidence help on my data?
  tact fit samples.csv -o model.json     learn how far to trust it
  tact vote new.csv --model model.json   one answer for each question

A file is CSV, TSV or JSON Lines (chat completions included), or - for standard input. It has the
columns question, answer and confidence, and optionally gold or correct, group, source, text and
copy. With no file to hand, try: tact simulate | tact compare -

Data goes to standard output and reports to standard error.
Exit status: 0 done, 1 bad input, 2 bad usage.)";

constexpr const char* kFit = R"(Prints the model as JSON, and a report on standard error.
Labels (gold or correct) are optional, but even a few help.

Examples:
  tact fit samples.csv -o model.json
  tact fit samples.csv --source model --confidence confidence --confidence surprise
  tact fit batch.jsonl --gold-file gold.csv --measure min)";

constexpr const char* kVote = R"(With none of --model, --gamma and --fit, the vote is by majority.

Examples:
  tact vote new.csv --model model.json --min-probability 0.8
  tact vote samples.csv --fit
  tact vote samples.csv --gamma -1 --tally)";

constexpr const char* kCompare =
    R"(Needs labels. No rule is scored on questions that it was fitted to.
--format json also gives the accuracy for each number of samples, calibration and stopping.

Examples:
  tact compare samples.csv
  tact compare samples.csv --samples 4 --format json)";

constexpr const char* kStop =
    R"(Takes each question's samples in file order until they are enough; the
column `samples` says how many that was. With no model, the rule is Adaptive-Consistency.

Examples:
  tact stop samples.csv --budget 15 --model model.json
  tact stop new.csv --budget 15 --next)";

constexpr const char* kOnline =
    R"(Decides each question by the model so far, and only then learns from it.

Examples:
  tact online samples.csv --state state.json
  tact online new.csv --state state.json --save-model model.json)";

constexpr const char* kAnswers = R"(Examples:
  tact answers samples.csv
  tact answers batch.jsonl --all)";

constexpr const char* kReport = R"(Example:
  tact report model.json)";

constexpr const char* kScores = R"(Examples:
  tact scores 0.2 0.7 0.7 0.9
  tact scores -12.5 -3.1 -.5)";

constexpr const char* kSimulate = R"(Examples:
  tact simulate --kappa -0.2 --questions 500 -o backwards.csv
  tact simulate --cell echo | tact fit -)";

}  // namespace tact::cli::help

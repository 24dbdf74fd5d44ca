// The C API's part in bench/matrix/run.py, which describes the exchange. It also reports memory.
#include <malloc.h>
#include <tact.h>

#include <algorithm>
#include <chrono>
#include <fstream>
#include <iostream>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <vector>

namespace {

tact_error error;

void check(int32_t status) {
  if (status != TACT_OK) throw std::runtime_error(error.message);
}

struct Text {
  std::string bytes;
  std::vector<int64_t> offsets{0};

  void add(const std::string& text) { offsets.push_back(std::ssize(bytes += text)); }
  [[nodiscard]] tact_column column() const {
    return {nullptr, nullptr, bytes.data(), offsets.data(), std::ssize(offsets) - 1};
  }
};

struct Table {
  std::vector<int32_t> questions, codes, groups, sources;
  std::vector<double> confidences;
  Text answers, golds, texts;
  std::string model = std::string(1 << 16, '\0');

  explicit Table(const std::string& path) {
    std::ifstream file(path);
    std::unordered_map<std::string, int32_t> numbers;
    std::string line;
    std::getline(file, line);
    while (std::getline(file, line)) {
      auto next = [&, at = size_t{0}]() mutable {
        const size_t start = std::min(at, line.size());
        at = std::min(line.find(',', start), line.size()) + 1;
        return line.substr(start, at - 1 - start);
      };
      questions.push_back(std::stoi(next()));
      const std::string answer = next();
      answers.add(answer);
      codes.push_back(numbers.try_emplace(answer, numbers.size()).first->second);
      confidences.push_back(std::stod(next()));
      golds.add(next());
      texts.add(next());
      for (auto* column : {&groups, &sources}) {
        if (const std::string name = next(); !name.empty()) column->push_back(std::stoi(name));
      }
    }
    const std::string json = (std::ostringstream() << std::ifstream(path + ".json").rdbuf()).str();
    tact_buffer loaded{model.data(), std::ssize(model)};
    check(tact_model_load(json.data(), std::ssize(json), &loaded, &error));
    model.resize(loaded.length);
  }
};

// Holds every output, as a caller would, and runs one job.
class Job {
 public:
  Job(const Table& table, std::string name)
      : name_(std::move(name)),
        rows_(std::ssize(table.questions)),
        count_(std::ranges::max(table.questions) + 1),
        confidence_{"confidence", table.confidences.data()},
        texts_(table.texts.column()),
        numbers_(rows_ + 1),
        reals_(std::max(rows_, 2 * count_)),
        words_(3 * count_),
        flags_(2 * count_),
        bytes_((1 << 20) + 2 * table.answers.bytes.size(), '\0') {
    samples_.sample_count = rows_;
    samples_.question.codes = table.questions.data();
    samples_.answer = name_ == "vote on codes" ? tact_column{nullptr, table.codes.data()}
                                               : table.answers.column();
    samples_.group.codes = table.groups.empty() ? nullptr : table.groups.data();
    samples_.source.codes = table.sources.empty() ? nullptr : table.sources.data();
    samples_.confidences = &confidence_;
    samples_.confidence_count = 1;
    tact_options_init(&options_, sizeof options_);
    if (name_.starts_with("vote on")) options_.gamma = 1;
    if (name_.starts_with("fit ")) options_.rule = &name_[4];
    if (name_.starts_with("fit ") || name_ == "compare" || name_ == "online") {
      samples_.gold = table.golds.column();
    }
    if (name_ == "stop" || name_ == "replay") options_.budget = 10'000;
    if (name_ == "probability") {
      options_.model = table.model.data();
      options_.model_length = std::ssize(table.model);
    }
    if (name_ == "copies") samples_.text = texts_;
  }

  int32_t operator()() {
    tact_decisions decisions{.size = sizeof decisions,
                             .capacity = count_,
                             .answer_row = numbers_.data(),
                             .probability = reals_.data(),
                             .share = &reals_[count_],
                             .votes = words_.data(),
                             .samples = &words_[count_],
                             .tied = flags_.data(),
                             .status = &flags_[count_]};
    tact_buffer out{bytes_.data(), std::ssize(bytes_)};
    if (name_.starts_with("vote on") || name_ == "probability") {
      return tact_vote(&samples_, &options_, &decisions, nullptr, &error);
    }
    if (name_ == "stop")
      return tact_stop(&samples_, &options_, &decisions, &words_[2 * count_], &error);
    if (name_ == "scores") {
      const int64_t count = std::min<int64_t>(rows_, TACT_MAX_QUESTION_SAMPLES);
      return tact_scores(confidence_.values, count, reals_.data(), count, &error);
    }
    if (name_ == "replay") return tact_replay(&samples_, &options_, &decisions, &error);
    if (name_ == "compare") return tact_compare(&samples_, &options_, &out, &error);
    if (name_ == "answer keys") {
      return tact_answer_keys(&samples_.answer, rows_, 0, &out, numbers_.data(), rows_ + 1, &error);
    }
    if (name_ == "extract") {
      return tact_extract(&texts_, rows_, &out, numbers_.data(), reals_.data(), rows_ + 1, &error);
    }
    if (name_ == "copies") return tact_copies(&samples_, &options_, numbers_.data(), rows_, &error);
    if (name_ != "online") return tact_fit(&samples_, &options_, &out, &error);
    check(tact_online_start(&options_, &out, &error));
    const std::string state = bytes_.substr(0, out.length);
    return tact_online_update(state.data(), std::ssize(state), &samples_, &options_, &decisions,
                              &out, &error);
  }

 private:
  std::string name_;
  int64_t rows_;
  int64_t count_;
  tact_confidence confidence_;
  tact_column texts_;
  tact_samples samples_{.size = sizeof samples_};
  tact_options options_{};
  std::vector<int64_t> numbers_;
  std::vector<double> reals_;
  std::vector<int32_t> words_;
  std::vector<int8_t> flags_;
  std::string bytes_;
};

double kilobytes(const std::string& field) {
  std::ifstream status("/proc/self/status");
  for (std::string word; status >> word && word != field;) {
  }
  double value = 0;
  status >> value;
  return value;
}

void measure(Job& job) {
  using Clock = std::chrono::steady_clock;
  malloc_trim(0);
  std::ofstream("/proc/self/clear_refs") << 5;  // resets the peak
  const double before = kilobytes("VmRSS:");
  std::chrono::duration<double> best = std::chrono::hours(1);
  for (const auto begun = Clock::now(); Clock::now() - begun < std::chrono::milliseconds(500);) {
    const auto start = Clock::now();
    check(job());
    best = std::min<decltype(best)>(best, Clock::now() - start);
  }
  std::cout << best.count() << ' ' << 1024 * (kilobytes("VmHWM:") - before) << '\n' << std::flush;
}

}  // namespace

int main() try {
  std::optional<Table> table;
  std::string loaded;
  for (std::string path, name;
       std::getline(std::cin, path, '\t') && std::getline(std::cin, name);) {
    if (path != loaded) table.emplace(loaded = path);
    Job job(*table, name);
    measure(job);
  }
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}

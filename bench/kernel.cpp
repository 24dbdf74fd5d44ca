// Times the kernel on each instruction set, for bench/kernel.py. Reads a batch from standard input
// (the number of offsets, then offsets, answers and confidences), and prints nanoseconds a sample.
#include "kernel/kernel.hpp"

#include <algorithm>
#include <chrono>
#include <iostream>
#include <limits>
#include <vector>

#include "kernel/targets.hpp"

namespace {

template <class T>
std::vector<T> read_array(std::size_t size) {
  std::vector<T> values(size);
  std::cin.read(reinterpret_cast<char*>(values.data()), size * sizeof(T));
  return values;
}

double best_nanoseconds(auto job) {
  double best = std::numeric_limits<double>::infinity();
  for (int repeat = 0; repeat < 5; ++repeat) {
    const auto start = std::chrono::steady_clock::now();
    job();
    const std::chrono::duration<double, std::nano> time = std::chrono::steady_clock::now() - start;
    best = std::min(best, time.count());
  }
  return best;
}

}  // namespace

// Arguments: the instruction set, gamma, and the number of questions a call.
int main(int argc, char** argv) {
  namespace kernel = tact::kernel;
  if (argc != 4) return 2;
  const auto offsets = read_array<std::int64_t>(read_array<std::int64_t>(1)[0]);
  const auto answers = read_array<std::int32_t>(offsets.back());
  const auto confidences = read_array<double>(offsets.back());
  const auto target = std::ranges::find(kernel::targets(), argv[1], &kernel::Target::name);
  if (target == kernel::targets().end()) return 0;
  const double gamma = std::stod(argv[2]);
  const std::size_t step = std::stoul(argv[3]);

  const std::size_t questions = offsets.size() - 1;
  std::vector<std::int32_t> answer(questions), votes(questions), samples(questions);
  std::vector<double> share(questions), scores(answers.size());
  std::vector<std::int8_t> tied(questions);
  const auto time = [&](auto call) {
    const double total = best_nanoseconds([&] {
      for (std::size_t q = 0; q < questions; q += step) {
        const auto part = std::span(offsets).subspan(q, std::min(step, questions - q) + 1);
        call(kernel::Batch{part, answers.data(), confidences.data()}, q);
      }
    });
    std::cout << total / static_cast<double>(answers.size()) << '\n';
  };
  time([&](const kernel::Batch& batch, std::size_t q) {
    target->vote(batch, gamma, {&answer[q], &share[q], &votes[q], &samples[q], &tied[q]});
  });
  time([&](const kernel::Batch& batch, std::size_t q) {
    target->rank(batch, scores.data() + offsets[q], nullptr);
  });
}

// Times the kernel on each instruction set, for bench/kernel.py. Reads a batch from standard input
// (the number of offsets, then offsets, answers and confidences), and prints nanoseconds a sample.
#include "kernel/kernel.hpp"

#include <algorithm>
#include <bit>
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
  for (int repeat = 0; repeat < 9; ++repeat) {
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
  std::vector<double> share(questions), scores(kernel::padded(answers.size()));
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
  std::unique_ptr<kernel::Memory> memory;
  time([&](const kernel::Batch& batch, std::size_t q) {
    if (q == 0) memory.reset();
    target->vote(batch, gamma, {&answer[q], &share[q], &votes[q], &samples[q], &tied[q]}, memory);
  });
  time([&](const kernel::Batch& batch, std::size_t q) {
    if (step > 1) return target->rank(batch, &scores[offsets[q]], nullptr);
    const auto question = std::span(confidences).subspan(offsets[q], offsets[q + 1] - offsets[q]);
    target->rank_and_temper(question, &answers[offsets[q]], gamma, scores.data());
  });
  // The floor: one read from each cache line of the input, and every output written.
  time([&](const kernel::Batch& batch, std::size_t q) {
    std::uint64_t seen = 0;
    for (auto i = batch.offsets.front(); i + 8 < batch.offsets.back(); i += 16) {
      seen += answers[i] + std::bit_cast<std::uint64_t>(confidences[i] + confidences[i + 8]);
    }
    for (std::size_t i = 0; i < batch.offsets.size(); i += 8) seen += batch.offsets[i];
    const auto fill = [&](auto&... columns) {
      (std::fill_n(&columns[q], batch.offsets.size() - 1, seen % 2), ...);
    };
    fill(answer, share, votes, samples, tied);
  });
}

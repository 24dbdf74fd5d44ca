#include "simulate/simulate.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <span>
#include <vector>

#include "base/names.hpp"
#include "base/normal.hpp"
#include "base/random.hpp"

namespace tact {
namespace {

// The chance of each answer, summed from the right one onward.
constexpr std::array usual_chances{0.45, 0.70, 0.88, 1.0};
constexpr std::array misled_chances{0.4, 1.0, 1.0};
constexpr std::size_t right_answer = 0;
constexpr std::size_t echoed_answer = 1;

constexpr double slip_chance = 0.05;
constexpr double echo_chance = 0.85;
constexpr double echo_confidence = 0.95;
constexpr double noise_sd = 0.1;
constexpr double compression = 0.15;
constexpr std::int64_t group_count = 3;

struct Draw {
  std::size_t answer;
  std::size_t original;  // the first sample of its group of copies
  bool echoes;           // it is a copy, or has one
};

double standard_normal(Random& random) { return normal_quantile(random.uniform()); }

std::size_t draw_answer(std::span<const double> chances, Random& random) {
  if (random.uniform() < slip_chance) return random.below(chances.size());
  return static_cast<std::size_t>(std::ranges::upper_bound(chances, random.uniform()) -
                                  chances.begin());
}

void add_echoes(std::span<Draw> draws, Random& random) {
  std::vector<std::size_t> earlier;
  for (std::size_t i = 0; i < draws.size(); ++i) {
    if (draws[i].answer != echoed_answer) continue;
    if (!earlier.empty() && random.uniform() < echo_chance) {
      Draw& source = draws[earlier[random.below(earlier.size())]];
      source.echoes = true;
      draws[i] = source;
    }
    earlier.push_back(i);
  }
}

double question_kappa(const Simulation& simulation, std::int64_t group, Random& random) {
  if (simulation.cell == Cell::mixed) return simulation.kappa * standard_normal(random);
  if (simulation.cell == Cell::groups) return simulation.kappa * static_cast<double>(1 - group);
  return simulation.kappa;
}

double draw_confidence(const Draw& draw, double kappa, Random& random) {
  const double honest = 0.5 + kappa * (draw.answer == right_answer ? 0.5 : -0.5);
  const double noisy =
      (draw.echoes ? echo_confidence : honest) + noise_sd * standard_normal(random);
  // Six decimals hide the last bit of the quantile's logarithm, which C libraries disagree on.
  return std::round(std::clamp(noisy, 0.01, 0.99) * 1e6) / 1e6;
}

void put(std::int32_t* column, std::size_t row, std::int64_t value) {
  if (column != nullptr) column[row] = static_cast<std::int32_t>(value);
}

void simulate_question(const Simulation& simulation, std::int64_t question, std::span<Draw> draws,
                       const SimulatedTable& table) {
  // A stream of its own, so that asking for more questions leaves the earlier ones as they were.
  Random random(mix(simulation.seed, static_cast<std::uint64_t>(question)));
  const Cell cell = simulation.cell;
  std::span<const double> chances = usual_chances;
  if (cell == Cell::paraphrased || cell == Cell::echo) chances = misled_chances;

  std::array<std::int32_t, usual_chances.size()> all_codes{};
  auto codes = std::span(all_codes).first(chances.size());
  std::iota(codes.begin(), codes.end(), 0);
  random.shuffle(codes);

  for (std::size_t i = 0; i < draws.size(); ++i) {
    draws[i] = {.answer = draw_answer(chances, random), .original = i, .echoes = false};
  }
  if (cell == Cell::echo) add_echoes(draws, random);

  const std::int64_t group = cell == Cell::groups ? question % group_count : -1;
  const double kappa = question_kappa(simulation, group, random);
  std::size_t row = static_cast<std::size_t>(question) * draws.size();
  for (const Draw& draw : draws) {
    double confidence = draw_confidence(draw, kappa, random);
    if (cell == Cell::compress) confidence = 0.5 + compression * (confidence - 0.5);
    if (table.confidence != nullptr) table.confidence[row] = confidence;
    put(table.question, row, question);
    put(table.answer, row, codes[draw.answer]);
    put(table.gold, row, codes[right_answer]);
    put(table.group, row, group);
    put(table.copy, row, cell == Cell::echo ? static_cast<std::int64_t>(draw.original) : -1);
    ++row;
  }
}

}  // namespace

Cell cell_named(std::string_view name) {
  constexpr std::array<std::string_view, 6> names{"basic",  "compress",    "mixed",
                                                  "groups", "paraphrased", "echo"};
  return static_cast<Cell>(index_of_name(name, names, "cell"));
}

void simulate(const Simulation& simulation, const SimulatedTable& table) {
  std::vector<Draw> draws(static_cast<std::size_t>(simulation.samples));
  for (std::int64_t question = 0; question < simulation.questions; ++question) {
    simulate_question(simulation, question, draws, table);
  }
}

}  // namespace tact

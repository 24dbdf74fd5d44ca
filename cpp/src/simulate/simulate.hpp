#pragma once

#include <cstdint>
#include <string_view>

namespace tact {

enum class Cell : std::uint8_t { basic, compress, mixed, groups, paraphrased, echo };

// Throws, naming the choices, if there is no such cell.
Cell cell_named(std::string_view name);

struct Simulation {
  Cell cell = Cell::basic;
  double kappa = 0.6;
  std::int64_t questions = 200;
  std::int64_t samples = 15;
  std::uint64_t seed = 0;
};

// Columns of questions * samples rows. Any may be null.
struct SimulatedTable {
  std::int32_t* question = nullptr;
  std::int32_t* answer = nullptr;
  double* confidence = nullptr;
  std::int32_t* gold = nullptr;
  std::int32_t* group = nullptr;
  std::int32_t* copy = nullptr;
};

void simulate(const Simulation& simulation, const SimulatedTable& table);

}  // namespace tact

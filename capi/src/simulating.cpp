#include <cmath>
#include <cstddef>

#include "base/limits.hpp"
#include "boundary.hpp"
#include "simulate/simulate.hpp"

using namespace tact;
using namespace tact::capi;

void tact_simulation_init(tact_simulation* simulation, int64_t size) {
  const Simulation defaults;
  tact_simulation result{};
  result.kappa = defaults.kappa;
  result.questions = defaults.questions;
  result.samples = defaults.samples;
  write_struct(simulation, size, result);
}

int32_t tact_simulate(tact_simulation* simulation, tact_error* error) {
  return guarded(error, [&] {
    const tact_simulation s = *Given(simulation, "simulation", offsetof(tact_simulation, question));
    const Cell cell = cell_named(s.cell != nullptr ? s.cell : "basic");
    require(std::isfinite(s.kappa), "kappa", "must be a finite number");
    require(s.questions >= 0, "questions", "is negative");
    require(s.samples >= 1, "samples", "must be at least 1");
    limits::check(s.questions, limits::rows, "questions");
    limits::check(s.samples, limits::question_samples, "samples in one question");
    limits::check(s.questions * s.samples, limits::rows, "samples");
    simulation->count = s.questions * s.samples;
    require_room(s.capacity, simulation->count, "simulation");
    simulate({cell, s.kappa, s.questions, s.samples, static_cast<std::uint64_t>(s.seed)},
             {s.question, s.answer, s.confidence, s.gold, s.group, s.copy});
  });
}

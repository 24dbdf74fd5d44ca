// Seeded samples with everything that real ones have. They are the same on every platform.
#pragma once

#include "support/samples.hpp"

namespace tact::test {

struct Draw {
  uint64_t seed = 1;
  int questions = 150;
  int max_samples = 20;
};

// A labelled table of codes, with ragged questions, missing answers, and confidences that are
// sometimes tied, missing or infinite.
Samples drawn(const Draw& draw);

// The same, with groups, sources and a second confidence.
Samples drawn_with_extras(const Draw& draw);

Samples shuffled(const Samples& table, uint64_t seed);

// The answers and gold as text, each number being spelt in several ways.
Samples spelt(Samples table);

// Every column at once: the extras, spelt answers, and responses of which some are copies.
Samples drawn_with_text(const Draw& draw);

}  // namespace tact::test

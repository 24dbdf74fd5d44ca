// The time to key one answer of each common kind, inside the core. There is no peer at this scale.
#include <algorithm>
#include <chrono>
#include <cstdio>

#include "answers/key.hpp"

namespace {

double nanoseconds_to_key(std::string_view answer) {
  constexpr int calls = 10'000;
  std::chrono::duration<double, std::nano> best = std::chrono::hours(1);
  for (int run = 0; run < 5; ++run) {
    const auto start = std::chrono::steady_clock::now();
    for (int call = 0; call < calls; ++call) key_of(answer, tact::answers::Matching::merge);
    best = std::min<decltype(best)>(best, std::chrono::steady_clock::now() - start);
  }
  return best.count() / calls;
}

}  // namespace

int main() {
  for (const char* answer :
       {"1729", "106.12", "B", "Paris", "New York City", "5 cm", "\\frac{3}{4}", "2n + 1",
        "\\frac{1+\\sqrt{5}}{2}", "(-\\infty, 2) \\cup (3, \\infty)"}) {
    std::printf("| key an answer | `%s` | %.0f ns | | | |\n", answer, nanoseconds_to_key(answer));
  }
}

// Prints a digest of the bits of each kind of result, for ./dev arm to compare between platforms.
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <iostream>
#include <sstream>

#include "support/api.hpp"
#include "support/drawn.hpp"

namespace tact::test {
namespace {

// Seventeen digits tell any two doubles apart.
template <class T>
void print_digest(const std::string& name, const std::vector<T>& values) {
  std::ostringstream text;
  text.precision(17);
  for (const T& value : values) text << value << '\n';
  const std::string bytes = text.str();
  std::cout << std::hex << XXH3_64bits(bytes.data(), bytes.size()) << ' ' << name << '\n';
}

void print_digests() {
  for (const char* cell : {"basic", "compress", "mixed", "groups", "paraphrased", "echo"}) {
    print_digest(std::string("simulate ") + cell, simulate({.cell = cell}).confidences[0].values);
  }
  for (const int m : {2, 15, 100, 5000}) {
    const Samples question = simulate({.questions = 1, .samples = m});
    print_digest("scores " + std::to_string(m), scores(question.confidences[0].values));
  }
  for (const int most : {8, 40, 900}) {
    const Samples table = drawn({.max_samples = most});
    print_digest("vote " + std::to_string(most), vote(table, {.gamma = 1.1}));
    print_digest("vote on text " + std::to_string(most), vote(spelt(table), {.gamma = -0.4}));
    print_digest("weights " + std::to_string(most), tally(table, {.gamma = 3}).sample_weight);
  }
  const Samples table = drawn_with_text({.questions = 300});
  Samples unlabelled = simulate({.kappa = 0.2});
  unlabelled.gold = {};
  for (const std::string rule : {"auto", "tact", "tact-semi", "ranks", "values"}) {
    const Json model = fit(table, {.rule = rule});
    print_digest("fit " + rule, std::vector{model.dump()});
    print_digest("probability " + rule, replay(table, {.model = load(model), .budget = 20}));
  }
  for (const std::string rule : {"unlabelled", "tact-lf"}) {
    print_digest("fit " + rule, std::vector{fit(unlabelled, {.rule = rule}).dump()});
  }
  print_digest("compare", std::vector{compare(drawn({})).dump()});
  print_digest("online", Online::start().update(table));
  print_digest("copies", copies(table));
}

}  // namespace
}  // namespace tact::test

int main() { tact::test::print_digests(); }

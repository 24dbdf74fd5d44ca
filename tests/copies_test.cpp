#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "base/random.hpp"
#include "support/api.hpp"

namespace tact::test {
namespace {

using Letters = std::vector<uint64_t>;

Rows first_copies(const std::vector<std::string>& texts) { return copies({.text = texts}); }

Rows first_copies_by_sets(const std::vector<Letters>& texts) {
  std::map<Letters, std::set<std::size_t>> holders;
  for (std::size_t text = 0; text < texts.size(); ++text) {
    for (auto at = texts[text].begin(); at + 5 <= texts[text].end(); ++at) {
      holders[Letters(at, at + 5)].insert(text);
    }
  }
  std::vector<std::vector<int>> shared(texts.size(), std::vector<int>(texts.size()));
  for (const auto& [gram, set] : holders) {
    const std::vector<std::size_t> list(set.begin(), set.end());
    for (const std::size_t a : list) {
      int* row = shared[a].data();
      for (const std::size_t* b = list.data(); *b < a; ++b) ++row[*b];
      ++row[a];
    }
  }
  Rows first(texts.size());
  std::iota(first.begin(), first.end(), 0);
  for (std::size_t a = 0; a < texts.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      if (20 * shared[a][b] < 19 * (shared[a][a] + shared[b][b] - shared[a][b])) continue;
      const auto [low, high] = std::minmax({first[a], first[b]});
      std::ranges::replace(first, high, low);
    }
  }
  return first;
}

// Each text is new, or an earlier one with a change or two, so that many pairs lie near 0.95.
std::vector<Letters> edited_texts(std::size_t count, std::size_t alphabet, Random& random) {
  std::vector<Letters> texts;
  while (texts.size() < count) {
    Letters text(20 + random.below(260));
    std::ranges::generate(text, [&] { return random.below(alphabet); });
    if (!texts.empty() && random.below(5) > 0) text = texts[random.below(texts.size())];
    for (auto edits = random.below(3); edits > 0; --edits) {
      text[random.below(text.size())] = random.below(alphabet);
    }
    text.resize(text.size() + random.below(4));
    texts.push_back(text);
  }
  return texts;
}

// Letters from 26 up are two bytes of UTF-8.
std::string spelt(const Letters& letters) {
  std::string text;
  for (const uint64_t letter : letters) {
    if (letter >= 26) text += static_cast<char>(0xd0 + letter / 64);
    text += static_cast<char>(letter < 26 ? 'a' + letter : 0x80 + letter % 64);
  }
  return text;
}

TEST(CopyFinding, AgreesWithSetsOverAllPairs) {
  Random random(2);
  for (const std::size_t count : {2, 16, 16, 40, 270}) {
    for (const std::size_t alphabet : {3, 40, 250}) {
      const auto texts = edited_texts(count, alphabet, random);
      std::vector<std::string> strings(count);
      std::ranges::transform(texts, strings.begin(), spelt);
      EXPECT_EQ(first_copies(strings), first_copies_by_sets(texts)) << count << " " << alphabet;
    }
  }
}

// More texts than are measured in one batch.
TEST(CopyFinding, AgreesWithSetsOnTemplates) {
  Random random(3);
  std::vector<Letters> patterns(2, Letters(300));
  for (Letters& pattern : patterns)
    std::ranges::generate(pattern, [&] { return random.below(26); });
  std::vector<Letters> texts(1100);
  for (Letters& text : texts) {
    text = patterns[random.below(4) / 3];
    for (int edit = 0; edit < 2; ++edit) text[random.below(text.size())] = 26 + random.below(3);
  }
  std::vector<std::string> strings(texts.size());
  std::ranges::transform(texts, strings.begin(), spelt);
  const Rows expected = first_copies_by_sets(texts);
  EXPECT_EQ(first_copies(strings), expected);
  const size_t groups = std::set(expected.begin(), expected.end()).size();
  EXPECT_TRUE(groups > 100 && groups < 1050) << groups;
}

TEST(CopyFinding, LinksAtExactly95Percent) {
  const std::string twenty_grams = "abcdefghijklmnopqrstuvwx";
  EXPECT_EQ(first_copies({twenty_grams, twenty_grams.substr(1)}), (Rows{0, 0}));
  EXPECT_EQ(first_copies({twenty_grams.substr(1), twenty_grams.substr(2)}), (Rows{0, 1}));
}

TEST(CopyFinding, CollapsesWhiteSpace) {
  EXPECT_EQ(first_copies({"one two three four five", " one two  three\r\n\tfour\u00a0 five\n"}),
            (Rows{0, 0}));
}

TEST(CopyFinding, ComparesShortBlankAndBrokenTexts) {
  EXPECT_EQ(first_copies({"B", "", " ", "B ", "", "C", "\xff", "\xfe", "\xff"}),
            (Rows{0, 1, 2, 0, 4, 5, 6, 7, 6}));
}

}  // namespace
}  // namespace tact::test

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "base/random.hpp"
#include "kernel/targets.hpp"

namespace tact::kernel {
namespace {

// Values are multiples of 1/8 from -4 to 12, so that plain sums are exact.
struct Drawn {
  std::vector<std::int32_t> codes;
  std::vector<double> values;
  std::vector<std::int32_t> distinct;  // as they first appear
  std::vector<std::int32_t> numbers;

  Drawn(std::size_t size, std::size_t choices) : numbers(padded(size + 1), -1) {
    Random random(100 * size + choices);
    for (std::size_t i = 0; i < size; ++i) {
      const auto code = static_cast<std::int32_t>(random.below(choices) * 21'000'000);
      codes.push_back(random.below(6) == 0 ? ~code : code);
      values.push_back(static_cast<double>(random.below(129)) / 8 - 4);
      if (codes[i] < 0) continue;
      if (std::ranges::count(distinct, code) == 0) distinct.push_back(code);
      numbers[i] = std::ranges::find(distinct, code) - distinct.begin();
    }
  }
};

void for_each_draw(std::size_t longest, const auto& check) {
  for (const Target& target : targets()) {
    for (std::size_t size = 0; size <= longest; ++size) {
      for (const std::size_t choices : {1, 4, 100}) {
        SCOPED_TRACE(testing::Message() << target.name << ", " << size << " of " << choices);
        ASSERT_NO_FATAL_FAILURE(check(target, Drawn(size, choices)));
      }
    }
  }
}

TEST(KernelTotals, GroupsCodesAsTheyFirstAppear) {
  for_each_draw(most_grouped, [](const Target& target, const Drawn& drawn) {
    std::vector<Group> groups(most_grouped);
    std::vector<std::int32_t> numbers(most_grouped, -1);
    groups.resize(target.group(drawn.codes, {groups.data(), numbers.data()}));
    ASSERT_TRUE(std::ranges::equal(groups, drawn.distinct, {}, &Group::code));
    ASSERT_TRUE(std::equal(numbers.begin(), numbers.end(), drawn.numbers.begin()));
    for (const Group& group : groups) {
      ASSERT_EQ(group.first, std::ranges::find(drawn.codes, group.code) - drawn.codes.begin());
      ASSERT_EQ(group.size, std::ranges::count(drawn.codes, group.code));
    }
  });
}

TEST(KernelTotals, AddsUpEachGroup) {
  for_each_draw(100, [](const Target& target, const Drawn& drawn) {
    std::vector<double> expected(drawn.distinct.size());
    for (std::size_t i = 0; i < drawn.values.size(); ++i) {
      if (drawn.numbers[i] >= 0) expected[drawn.numbers[i]] += drawn.values[i];
    }
    std::vector<double> totals(expected.size(), NAN);
    target.total(drawn.numbers.data(), drawn.values, totals);
    ASSERT_EQ(totals, expected);
  });
}

TEST(KernelTotals, CentresPlacesOnTheRuler) {
  for_each_draw(100, [](const Target& target, Drawn drawn) {
    const std::size_t size = drawn.values.size();
    for (std::size_t i = 4; i < size; i += 5) drawn.values[i] = NAN;
    const auto counts = [&](auto i) { return drawn.codes[i] >= 0 && !std::isnan(drawn.values[i]); };
    const auto place = [&](auto i) { return std::clamp(drawn.values[i], 0.0, 8.0) / 8; };
    Spread expected{0, HUGE_VAL, -HUGE_VAL};
    double count = 0;
    for (std::size_t i = 0; i < size; ++i) {
      if (!counts(i)) continue;
      expected = {expected.mean + place(i), std::min(expected.lowest, drawn.values[i]),
                  std::max(expected.highest, drawn.values[i])};
      ++count;
    }
    expected.mean = std::rint(expected.mean / std::max(count, 1.0) * 0x1p40) * 0x1p-40;

    std::vector<double> centred(padded(size), NAN);
    const Ruler ruler{.low = 0, .high = 8, .per_half_range = 0.25, .grid_shift = 0x1.8p12};
    const Spread spread = target.centre(drawn.values, drawn.codes.data(), ruler, centred.data());
    ASSERT_EQ(std::tie(spread.mean, spread.lowest, spread.highest),
              std::tie(expected.mean, expected.lowest, expected.highest));
    for (std::size_t i = 0; i < size; ++i) {
      ASSERT_EQ(centred[i], counts(i) ? place(i) - expected.mean : 0);
    }
  });
}

TEST(KernelBitmaps, FindsTheFirstWithinADistance) {
  constexpr std::size_t words = 2 * fewest_bitmap_words;
  const std::vector<std::uint64_t> own(words, 0xff00);
  // They differ from it in 16 * 8, 9 and 1 bits.
  std::vector<std::uint64_t> others(3 * words, 0xff00);
  std::fill_n(others.begin(), words, 0);
  others[2 * words - 1] = 1ULL << 63U;
  others[2 * words] = 0xff01;
  for (const Target& target : targets()) {
    for (const auto& [bits, first] :
         {std::pair{128, 0}, {127, 1}, {9, 1}, {8, 2}, {1, 2}, {0, 3}}) {
      EXPECT_EQ(target.first_within(bits, own, others), first) << target.name << " " << bits;
    }
  }
}

TEST(KernelBitmaps, AddsSlices) {
  Random random(4);
  const auto bit = [](const Slice& slice, std::size_t place) {
    return slice.words[place / 64] >> (place % 64) & 1U;
  };
  std::vector<Slice> slices(50);
  for (Slice& slice : slices)
    std::ranges::generate(slice.words, [&] { return random.below(UINT64_MAX); });
  std::vector<std::uint32_t> chosen(7 * slices_a_step);
  std::ranges::generate(chosen, [&] { return random.below(slices.size()); });
  for (const Target& target : targets()) {
    std::vector<Slice> sums(slices.begin(), slices.begin() + 6);
    sums.resize(8);
    target.add_slices(slices.data(), chosen, sums);
    for (std::size_t place = 0; place < 512; ++place) {
      std::uint64_t expected = 0;
      for (std::size_t digit = 0; digit < 6; ++digit)
        expected += bit(slices[digit], place) << digit;
      for (const std::uint32_t slice : chosen) expected += bit(slices[slice], place);
      std::uint64_t found = 0;
      for (std::size_t digit = 0; digit < 8; ++digit) found += bit(sums[digit], place) << digit;
      ASSERT_EQ(found, expected) << target.name << " " << place;
    }
  }
}

}  // namespace
}  // namespace tact::kernel

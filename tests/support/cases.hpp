// Reads and checks cases in the form of tests/vectors.json.
#pragma once

#include <gtest/gtest.h>

#include "support/api.hpp"

namespace tact::test {

std::vector<double> numbers_from(const Json& values);
Column column_from(const Json& values);
Samples samples_from(const Json& table);
Options options_from(const Json& options);
Json to_json(const Decisions& decisions, const Samples& samples);

// Whether `actual` has every key of `expected`, with numbers within the tolerance and NaN for null.
testing::AssertionResult matches(const Json& actual, const Json& expected, double tolerance = 1e-9);

}  // namespace tact::test

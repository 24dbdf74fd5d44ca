#pragma once

#include <cstddef>
#include <exception>

// What the grammar will take on. An answer past any of these limits is compared as text.
namespace tact::answers {

constexpr std::size_t max_parsed_bytes = 2000;
constexpr int max_nesting = 24;
constexpr int max_number_bits = 4096;
constexpr std::size_t max_terms = 64;
constexpr std::size_t max_atom_bytes = 400;
constexpr int max_exponent = 1'000'000;

// The work allowed, in products of two small terms. Being linear, it makes the time linear.
constexpr int work_allowed(std::size_t tokens) { return 400 + 40 * static_cast<int>(tokens); }

// Thrown when a value is past a limit or undefined. It never leaves this stage.
struct Incomputable : std::exception {};

}  // namespace tact::answers

#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace tact::answers {

// An exact fraction in lowest terms. It allocates only when it outgrows 64 bits, and throws
// Incomputable past max_number_bits or on division by zero.
class Rational {
 public:
  Rational(std::int64_t integer = 0) : numerator_(integer) {}  // NOLINT(*-explicit-*)

  // The integer that the digits in `text` spell; other characters are skipped.
  static Rational of_digits(std::string_view text);

  [[nodiscard]] bool is_small() const { return !big_; }
  [[nodiscard]] bool is_small_integer() const { return !big_ && denominator_ == 1; }
  [[nodiscard]] bool is(std::int64_t n) const { return is_small_integer() && numerator_ == n; }
  [[nodiscard]] bool is_negative() const { return numerator_ < 0; }
  [[nodiscard]] int bits() const;
  [[nodiscard]] int cost() const;  // of computing it, where a small fraction costs 1

  // These two are for small fractions only.
  [[nodiscard]] std::int64_t numerator() const { return numerator_; }
  [[nodiscard]] std::int64_t denominator() const { return denominator_; }

  [[nodiscard]] std::string numerator_digits() const;  // without the sign
  [[nodiscard]] std::string denominator_digits() const;

  [[nodiscard]] Rational inverse() const;
  [[nodiscard]] Rational power(std::int64_t exponent) const;

  Rational operator-() const { return *this * -1; }
  Rational operator+(const Rational& other) const;
  Rational operator*(const Rational& other) const;
  Rational operator/(const Rational& other) const { return *this * other.inverse(); }
  bool operator<(const Rational& other) const;

 private:
  struct Big;

  static Rational reduced(std::int64_t numerator, std::int64_t denominator);
  static Rational reduced(Big big);
  [[nodiscard]] Big widened() const;

  std::int64_t numerator_;  // only the sign, if big
  std::int64_t denominator_ = 1;
  std::shared_ptr<const Big> big_;
};

}  // namespace tact::answers

#include "answers/rational.hpp"

#include <algorithm>
#include <bit>
#include <boost/multiprecision/cpp_int.hpp>
#include <limits>
#include <numeric>

#include "answers/limits.hpp"
#include "base/ascii.hpp"

namespace tact::answers {
namespace {

using BigInteger = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                                 boost::multiprecision::et_off>;

// The least int64 has no negation, so it counts as an overflow.
constexpr std::int64_t least_int64 = std::numeric_limits<std::int64_t>::min();

bool product_fits(std::int64_t a, std::int64_t b, std::int64_t& product) {
  return !__builtin_mul_overflow(a, b, &product) && product != least_int64;
}

int bits_in(const BigInteger& n) { return n.is_zero() ? 0 : static_cast<int>(msb(abs(n))) + 1; }

}  // namespace

struct Rational::Big {
  BigInteger numerator;
  BigInteger denominator;

  [[nodiscard]] int bits() const { return std::max(bits_in(numerator), bits_in(denominator)); }
};

Rational Rational::reduced(std::int64_t numerator, std::int64_t denominator) {
  if (denominator == 1) return numerator;
  const std::int64_t divisor = std::gcd(numerator, denominator) * (denominator < 0 ? -1 : 1);
  Rational result(numerator / divisor);
  result.denominator_ = denominator / divisor;
  return result;
}

Rational Rational::reduced(Big big) {
  if (big.denominator != 1) {
    const BigInteger divisor = gcd(big.numerator, big.denominator) * big.denominator.sign();
    big.numerator /= divisor;
    big.denominator /= divisor;
  }
  const int bits = big.bits();
  if (bits > max_number_bits) throw Incomputable();
  if (bits < 64) {
    return reduced(big.numerator.convert_to<std::int64_t>(),
                   big.denominator.convert_to<std::int64_t>());
  }
  Rational result(big.numerator.sign());
  result.big_ = std::make_shared<const Big>(std::move(big));
  return result;
}

Rational::Big Rational::widened() const { return big_ ? *big_ : Big{numerator_, denominator_}; }

Rational Rational::of_digits(std::string_view text) {
  constexpr std::int64_t full_scale = 1'000'000'000'000'000'000;
  Rational result;
  std::int64_t chunk = 0;
  std::int64_t scale = 1;
  for (const char c : text) {
    if (!is_digit(c)) continue;
    if (scale == full_scale) {
      result = result * scale + chunk;
      chunk = 0;
      scale = 1;
    }
    chunk = chunk * 10 + (c - '0');
    scale *= 10;
  }
  return result.is(0) ? chunk : result * scale + chunk;
}

// Reducing a fraction takes time quadratic in its shorter part.
int Rational::cost() const {
  if (!big_) return 1;
  const int words = std::min(bits_in(big_->numerator), bits_in(big_->denominator)) / 64;
  return 1 + bits() / 128 + words * words;
}

int Rational::bits() const {
  if (big_) return big_->bits();
  return static_cast<int>(
      std::bit_width(static_cast<std::uint64_t>(std::max(std::abs(numerator_), denominator_))));
}

std::string Rational::numerator_digits() const {
  return big_ ? abs(big_->numerator).str() : std::to_string(std::abs(numerator_));
}

std::string Rational::denominator_digits() const {
  return big_ ? big_->denominator.str() : std::to_string(denominator_);
}

Rational Rational::inverse() const {
  if (is(0)) throw Incomputable();
  return big_ ? reduced(Big{big_->denominator, big_->numerator})
              : reduced(denominator_, numerator_);
}

Rational Rational::power(std::int64_t exponent) const {
  Rational square = exponent < 0 ? inverse() : *this;
  Rational result = 1;
  for (std::int64_t rest = std::abs(exponent); rest > 0; rest /= 2) {
    if (rest % 2 == 1) result = result * square;
    if (rest > 1) square = square * square;
  }
  return result;
}

Rational Rational::operator+(const Rational& other) const {
  std::int64_t left = 0;
  std::int64_t right = 0;
  std::int64_t sum = 0;
  std::int64_t denominator = 0;
  if (!big_ && !other.big_ && product_fits(numerator_, other.denominator_, left) &&
      product_fits(other.numerator_, denominator_, right) &&
      product_fits(denominator_, other.denominator_, denominator) &&
      !__builtin_add_overflow(left, right, &sum) && sum != least_int64) {
    return reduced(sum, denominator);
  }
  const Big a = widened();
  const Big b = other.widened();
  return reduced(Big{a.numerator * b.denominator + b.numerator * a.denominator,
                     a.denominator * b.denominator});
}

Rational Rational::operator*(const Rational& other) const {
  std::int64_t numerator = 0;
  std::int64_t denominator = 0;
  if (!big_ && !other.big_ && product_fits(numerator_, other.numerator_, numerator) &&
      product_fits(denominator_, other.denominator_, denominator)) {
    return reduced(numerator, denominator);
  }
  const Big a = widened();
  const Big b = other.widened();
  return reduced(Big{a.numerator * b.numerator, a.denominator * b.denominator});
}

bool Rational::operator<(const Rational& other) const {
  if (is_small_integer() && other.is_small_integer()) return numerator_ < other.numerator_;
  const Big a = widened();
  const Big b = other.widened();
  return a.numerator * b.denominator < b.numerator * a.denominator;
}

}  // namespace tact::answers

#include "answers/expression.hpp"

#include "answers/lexicon.hpp"
#include "answers/limits.hpp"
#include "answers/numerals.hpp"
#include "base/ascii.hpp"

namespace tact::answers {
namespace {

// Words, and differentials that must not cancel.
constexpr Lexicon<64> two_letter_words("no on or in to of is if am pm dx dy dz dt dr du dv");

// Whether a run of letters may be a product. `xyz` is one, but `cat` and `AB` must keep their
// order.
bool is_product_of_letters(std::string_view run) {
  if (!consists_of(run, is_letter) || std::ranges::count_if(run, is_upper) > 1) return false;
  if (run.size() <= 2) return !two_letter_words.contains(run);
  return run.size() == 3 && run[0] < run[1] && run[1] < run[2];
}

//   sum     = [sign] product {sign product}
//   product = factor {["*" | "×" | "/"] factor}
//   factor  = primary {"!"} ["^" [sign] factor]
//   primary = number | letters | function argument | \frac group group | "(" sum ")" | ...
//
// A failure skips to the end and yields a dummy value, so that no rule has to check for one.
class ExpressionParser : TokenCursor {
 public:
  ExpressionParser(Tokens tokens, Algebra& algebra, int plus_or_minus)
      : TokenCursor(tokens), algebra_(algebra), plus_or_minus_(plus_or_minus) {}

  std::optional<Sum> run() {
    Sum value = sum();
    if (failed_ || at_ != tokens_.size()) return std::nullopt;
    return value;
  }

 private:
  using Kind = Token::Kind;

  Sum fail() {
    failed_ = true;
    at_ = tokens_.size();
    return constant(1);
  }

  // 0 if there is none.
  int sign() {
    if (accept("+")) return 1;
    if (accept("-")) return -1;
    return plus_or_minus_ != 0 && accept("±") ? plus_or_minus_ : 0;
  }

  Sum with_sign(int sign, Sum value) {
    if (sign < 0) return algebra_.scale(std::move(value), -1);
    return value;
  }

  Sum sum() {
    int next = sign();
    Sum total = with_sign(next, product());
    while ((next = sign()) != 0) total = algebra_.add(std::move(total), with_sign(next, product()));
    return total;
  }

  [[nodiscard]] bool starts_factor() const {
    const Token& next = peek();
    if (next.is(Kind::mark)) {
      return next.is("\\frac") || next.is("\\binom") || next.is("√") || next.is("∛") ||
             (next.is("|") && !in_bars_);
    }
    return !next.is(Kind::end) && !next.is(Kind::close);
  }

  Sum product() {
    Sum value = factor();
    while (true) {
      if (accept("/")) {
        value = algebra_.divide(std::move(value), signed_factor());
        if (starts_factor()) return fail();  // 1/2x is x/2 to some and 1/(2x) to others
      } else if (accept("×")) {
        Sum right = signed_factor();
        if (has_variable(value) && has_variable(right)) return fail();  // perhaps of vectors
        value = algebra_.multiply(std::move(value), std::move(right));
      } else if (accept("*")) {
        value = algebra_.multiply(std::move(value), signed_factor());
      } else if (starts_factor()) {
        value = algebra_.multiply(std::move(value), adjacent_factor());
      } else {
        return value;
      }
    }
  }

  // `H2O`, `2x3` and `1 2` are not products.
  Sum adjacent_factor() {
    const bool power_of_number = peek(1).is("^") && tokens_[at_ - 1].is(Kind::close);
    return peek().is(Kind::number) && !power_of_number ? fail() : factor();
  }

  Sum signed_factor() {
    const int next = sign();
    return with_sign(next, factor());
  }

  Sum factor() {
    if (++nesting_ > max_nesting) return fail();
    Sum value = peek().is_name() ? letters() : raised(primary());
    --nesting_;
    return value;
  }

  Sum raised(Sum base) {
    if (accept("!")) base = algebra_.factorial(base);
    if (!accept("^")) return base;
    return algebra_.power(std::move(base), exponent());
  }

  Sum exponent() {
    if (peek().is("{")) return group();
    if (peek().is(Kind::word) && peek().text.size() > 1) return fail();
    if (peek().is(Kind::number) && !peek(1).is("^") && !peek(1).is("!")) return literal();
    return signed_factor();
  }

  Sum primary() {
    if (peek().is(Kind::number)) return number();
    if (peek().is(Kind::function)) return call();
    if (peek().is("{")) return group();
    if (accept("(")) return enclosed(")");
    // Alone, [5] is a list.
    if ((at_ > 0 || !tokens_.back().is("]")) && accept("[")) return enclosed("]");
    if (accept("⌊")) return algebra_.apply("floor", enclosed("⌋"));
    if (accept("⌈")) return algebra_.apply("ceil", enclosed("⌉"));
    if (accept("√")) return radical("sqrt");
    if (accept("∛")) return radical("cbrt");
    if (accept("|")) return absolute_value();
    const bool fraction = accept("\\frac");
    if (!fraction && !accept("\\binom")) return fail();
    Sum upper = group();
    Sum lower = group();
    return fraction ? algebra_.divide(std::move(upper), std::move(lower))
                    : algebra_.binomial(upper, lower);
  }

  Sum enclosed(std::string_view close) {
    Sum value = sum();
    if (!accept(close)) return fail();
    return value;
  }

  // An argument in TeX: braces, or one token.
  Sum group() {
    if (accept("{")) return enclosed("}");
    if (peek().is(Kind::number)) return literal();
    if (!peek().is(Kind::greek) && !(peek().is(Kind::word) && peek().text.size() == 1))
      return fail();
    return variable(tokens_[at_++].text);
  }

  Sum absolute_value() {
    if (in_bars_) return fail();
    in_bars_ = true;
    Sum value = enclosed("|");
    in_bars_ = false;
    return algebra_.apply("abs", std::move(value));
  }

  Sum literal() {
    const Rational value = value_of_literal(tokens_[at_++].text);
    algebra_.charge(value);
    return constant(value);
  }

  Sum number() {
    const Numeral numeral = leading_numeral(tokens_.subspan(at_));
    if (numeral.tokens == 0) return fail();
    algebra_.charge(numeral.value);
    // Nobody writes a coefficient of 0 or 1: `0xA` and `1B` are labels.
    const bool label =
        (peek().is("0") || peek().is("1")) && peek(1).is(Kind::word) && !peek(1).is("i");
    at_ += numeral.tokens;
    const bool mixed_power = numeral.tokens > 1 && peek().is("^");
    return label || mixed_power ? fail() : constant(numeral.value);
  }

  // √3/2 and √3i are plain enough, but √2x and √x^2 do not show where the root ends.
  Sum radical(std::string_view function) {
    if (accept("(")) return algebra_.apply(function, enclosed(")"));
    const bool braced = peek().is("{");
    Sum radicand = group();
    if (!braced && (peek().is("^") || (peek().is_name() && !peek().spaced && !peek().is("i")))) {
      return fail();
    }
    return algebra_.apply(function, std::move(radicand));
  }

  static Sum variable(std::string_view name) {
    return name == "i" ? imaginary_unit() : atom(std::string(name));
  }

  // A subscript, an argument or a power belongs to the last letter of a run.
  Sum letters() {
    const Token& token = tokens_[at_++];
    if (token.is("Δ") && peek().is_name()) return fail();  // Δx/Δt is not x/t
    if (token.is(Kind::greek)) return raised(decorated(token.text));
    if (!is_product_of_letters(token.text)) return fail();
    Sum value = raised(decorated(token.text.substr(token.text.size() - 1)));
    for (std::size_t i = 0; i + 1 < token.text.size(); ++i) {
      value = algebra_.multiply(std::move(value), variable(token.text.substr(i, 1)));
    }
    return value;
  }

  // n(n+1) is a product, but f(x+1) and P(2) are taken to be calls.
  Sum decorated(std::string_view letter) {
    std::string name(letter);
    if (accept("_")) name.append("_{").append(subscript()).append("}");
    const bool function = is_upper(name[0]) || is_among(name[0], "fgh") || !encloses_sum();
    if (letter == "π" || letter == "i" || !peek().is("(") || !function) return variable(name);
    ++at_;
    name.append("(").append(spelling_of(sum()));
    while (accept(",")) name.append(",").append(spelling_of(sum()));
    return accept(")") ? atom(name + ")") : fail();
  }

  [[nodiscard]] bool encloses_sum() const {
    for (std::size_t i = 2; peek(i).depth > peek().depth; ++i) {
      if (peek(i).depth == peek().depth + 1 && (peek(i).is("+") || peek(i).is("-"))) return true;
    }
    return false;
  }

  std::string subscript() {
    std::string text;
    const std::uint8_t depth = peek().depth;
    if (accept("{")) {
      for (; peek().depth > depth; ++at_) {
        if (peek().is(Kind::number) && tokens_[at_ - 1].is(Kind::number)) text += ' ';
        text += peek().text;
      }
      if (!accept("}")) fail();
    } else if (peek().is_integer() || peek().is(Kind::greek) ||
               (peek().is(Kind::word) && peek().text.size() == 1)) {
      text = tokens_[at_++].text;
    } else {
      fail();
    }
    return text;
  }

  Sum call() {
    std::string name(tokens_[at_++].text);
    if (name == "sqrt" && accept("[")) {
      Sum degree = enclosed("]");
      return algebra_.power(group(), algebra_.divide(constant(1), std::move(degree)));
    }
    if (name == "sqrt" || name == "cbrt") {
      return algebra_.apply(name, accept("(") ? enclosed(")") : group());
    }
    if (name == "log" && accept("_")) name.append("_{").append(spelling_of(group())).append("}");
    if (!accept("^")) return algebra_.apply(name, argument());
    Sum power = exponent();
    if (!is_rational(power)) return fail();
    if (!rational_of(power).is_negative()) {
      return algebra_.power(algebra_.apply(name, argument()), std::move(power));
    }
    return rational_of(power).is(-1) ? algebra_.apply("arc" + name, argument()) : fail();
  }

  // Without brackets, the argument in `sin 2x cos x` runs to the next function.
  Sum argument() {
    if (accept("(")) return in_degrees(sum(), ")");
    if (accept("{")) return in_degrees(sum(), "}");
    const bool number = peek().is(Kind::number);
    Sum value = factor();
    while (peek().is_name()) value = algebra_.multiply(std::move(value), factor());
    if (peek().is("/") && !peek(1).is(Kind::function)) return fail();
    if (number && peek().is("(")) return fail();
    return in_degrees(std::move(value), {});
  }

  Sum in_degrees(Sum angle, std::string_view close) {
    if (accept("°")) {
      if (!is_rational(angle)) return fail();
      angle = algebra_.multiply(algebra_.divide(std::move(angle), constant(180)), atom("π"));
    }
    if (!close.empty() && !accept(close)) return fail();
    return angle;
  }

  Algebra& algebra_;
  int plus_or_minus_;
  int nesting_ = 0;
  bool in_bars_ = false;
  bool failed_ = false;
};

}  // namespace

std::optional<Sum> expression_of(Tokens tokens, Algebra& algebra, int plus_or_minus) {
  if (tokens.empty()) return std::nullopt;
  return ExpressionParser(tokens, algebra, plus_or_minus).run();
}

}  // namespace tact::answers

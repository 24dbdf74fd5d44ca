#include "answers/lexer.hpp"

#include "answers/lexicon.hpp"
#include "answers/limits.hpp"
#include "answers/markup.hpp"
#include "answers/unicode.hpp"
#include "base/ascii.hpp"
#include "base/utf8.hpp"

namespace tact::answers {
namespace {

constexpr Lexicon<128> function_names(
    "sqrt, cbrt, exp, ln, log, abs, floor, ceil, sin, cos, tan, cot, sec, csc, sinh, cosh, tanh,"
    "arcsin asin, arccos acos, arctan atan");

constexpr Lexicon<16> formula_commands("\\frac, \\binom, \\overline \\bar");

constexpr Lexicon<128> wide_marks(
    "×, * · ⋅ ∙ ∗, / ÷, ±, ∞, ∪, ∈, ≤ ⩽, ≥ ⩾, ≠, ≈ ∼ ≃, ∅, °, ∘, √, ∛, €, £, ¥, ₹, ₩, ₽, ¢, ‰, ∠");

constexpr Lexicon<16> infinity_names("inf infty infinity Infinity Inf");

struct Spelling {
  std::string_view written;
  std::string_view text;
  Token::Kind kind = Token::Kind::mark;
};

constexpr std::array<Spelling, 31> long_marks{{
    {"^∘", "°"},
    {"^{∘}", "°"},
    {"^°", "°"},
    {"^{°}", "°"},
    {"**", "^"},
    {"<=", "≤"},
    {">=", "≥"},
    {"!=", "≠"},
    {"+/-", "±"},
    {"\\\\", "\\\\"},
    {"\\{", "\\{", Token::Kind::open},
    {"\\}", "\\}", Token::Kind::close},
    {"\\begin{pmatrix}", "\\begin", Token::Kind::open},
    {"\\begin{bmatrix}", "\\begin", Token::Kind::open},
    {"\\end{pmatrix}", "\\end", Token::Kind::close},
    {"\\end{bmatrix}", "\\end", Token::Kind::close},
    {"⟨", "⟨", Token::Kind::open},
    {"⟩", "⟩", Token::Kind::close},
    {"⌊", "⌊", Token::Kind::open},
    {"⌋", "⌋", Token::Kind::close},
    {"⌈", "⌈", Token::Kind::open},
    {"⌉", "⌉", Token::Kind::close},
    {"a.m", "am", Token::Kind::word},
    {"p.m", "pm", Token::Kind::word},
    {"A.M", "am", Token::Kind::word},
    {"P.M", "pm", Token::Kind::word},
    {"B.C", "BC", Token::Kind::word},
    {"A.D", "AD", Token::Kind::word},
    {"sq.", "sq", Token::Kind::word},
    {"Rs.", "₹"},
    {"US$", "$"},
}};

bool is_greek(char32_t code) {
  return (code >= U'Α' && code <= U'Ω') || (code >= U'α' && code <= U'ω');
}

// The length of the integer that starts the text, with its groups if they are regular: 1,234,567
// or, as in India, 12,34,567.
std::size_t grouped_length(std::string_view text, char separator) {
  const std::size_t first = leading(text, is_digit).size();
  if (first == 0 || first > 3 || text[0] == '0') return first;
  std::size_t end = first;
  int pairs = 0;
  int triples = 0;
  while (char_at(text, end) == separator && is_digit(char_at(text, end + 1))) {
    const std::size_t group = leading(text.substr(end + 1), is_digit).size();
    if (group != 3 && (group != 2 || triples > 0)) return first;
    ++(group == 3 ? triples : pairs);
    end += group + 1;
  }
  const bool indian =
      triples == 1 && first <= 2 && separator == ',' && text.substr(0, end).ends_with(",000");
  return pairs == 0 || indian ? end : first;
}

class Lexer {
 public:
  explicit Lexer(std::string_view text)
      : rest_(text), spaced_commas_(text.find(", ") != std::string_view::npos) {
    tokens_.reserve(24);
  }

  std::vector<Token> run() && {
    while (!rest_.empty()) {
      if (rest_[0] == ' ' || rest_[0] == upright_mark) {
        (rest_[0] == ' ' ? spaced_ : upright_) = true;
        rest_.remove_prefix(1);
      } else if (!token()) {
        return {};
      }
    }
    if (depth_ != 0) return {};
    return std::move(tokens_);
  }

 private:
  using Kind = Token::Kind;

  bool emit(Kind kind, std::size_t bytes, std::string_view text = {}) {
    if (kind == Kind::close && --depth_ < 0) return false;
    if (text.empty()) text = rest_.substr(0, bytes);
    tokens_.push_back({text, kind, spaced_, upright_, static_cast<std::uint8_t>(depth_)});
    rest_.remove_prefix(bytes);
    spaced_ = upright_ = false;
    if (kind != Kind::open && kind != Kind::close) return true;
    if (text != "{" && text != "}") brackets_ += kind == Kind::open ? 1 : -1;
    return kind == Kind::close || ++depth_ <= max_nesting;
  }

  [[nodiscard]] const Token& before(std::size_t steps) const {
    return token_at(tokens_, tokens_.size() - steps);
  }

  bool token() {
    const char c = rest_[0];
    if (is_digit(c) || (c == '.' && starts_fraction(rest_.substr(1)))) return number();
    if (is_among(c, "([{")) return emit(Kind::open, 1);
    if (is_among(c, ")]}")) return emit(Kind::close, 1);
    if (is_among(c, "-/,=|_%$&'")) return emit(Kind::mark, 1);
    for (const Spelling& mark : long_marks) {
      if (mark.written[0] == c && rest_.starts_with(mark.written)) {
        return emit(mark.kind, mark.written.size(), mark.text);
      }
    }
    if (is_among(c, "+*^<>!")) return emit(Kind::mark, 1);
    if (c == '~') return emit(Kind::mark, 1, "≈");
    if (c == '\\') return command();
    if (is_letter(c)) return word();
    return !is_ascii(c) && wide_character();
  }

  static bool starts_fraction(std::string_view text) {
    return is_digit(char_at(text, 0)) || text.starts_with("\\overline") ||
           text.starts_with("\\bar");
  }

  // In brackets, (100,200) is a pair; but (1,500, 2) shows that its separator has a space.
  [[nodiscard]] bool commas_may_group() const {
    if (before(1).is(",") && before(2).is(Kind::number) && !spaced_) return false;
    return brackets_ == 0 || spaced_commas_;
  }

  bool number() {
    // As in TeX, \frac34 takes one digit at a time.
    const bool after_digit = before(2).is("\\frac") && before(1).is(Kind::number);
    if (before(1).is("\\frac") || after_digit) return is_digit(rest_[0]) && emit(Kind::number, 1);
    if (rest_[0] == '.' && !spaced_ && (before(1).is_name() || before(1).is(Kind::number))) {
      return false;
    }
    std::size_t end = leading(rest_, is_digit).size();
    if (end > 1 && rest_[0] == '0') return false;
    const char next = char_at(rest_, end);
    if (next == ' ' || (next == ',' && commas_may_group())) end = grouped_length(rest_, next);
    // But 1 125/250 is a mixed number.
    if (char_at(rest_, end) == '/' && next == ' ') end = leading(rest_, is_digit).size();
    if (char_at(rest_, end) == '.' && starts_fraction(rest_.substr(end + 1))) {
      end += 1 + leading(rest_.substr(end + 1), is_digit).size();
    }
    if (to_lower(char_at(rest_, end)) == 'e') {
      const std::size_t digits = end + (is_among(char_at(rest_, end + 1), "+-") ? 2 : 1);
      if (is_digit(char_at(rest_, digits))) {
        end = digits + leading(rest_.substr(digits), is_digit).size();
      }
    }
    return emit(Kind::number, end);
  }

  bool command() {
    const std::string_view name = leading(rest_.substr(1), is_letter);
    if (const std::string_view known = formula_commands.find(rest_.substr(0, name.size() + 1));
        !known.empty()) {
      if (!emit(Kind::mark, name.size() + 1, known)) return false;
      return known != "\\overline" || repeating_digits();
    }
    rest_.remove_prefix(1);
    return function(name);
  }

  // The digits under a bar, which may begin with a zero.
  bool repeating_digits() {
    const bool braced = rest_.starts_with('{');
    rest_.remove_prefix(braced ? 1 : 0);
    const std::size_t digits = leading(rest_, is_digit).size();
    if (digits == 0 || !emit(Kind::number, digits)) return false;
    return !braced || take_prefix(rest_, "}");
  }

  // `sinx` is a function and its argument.
  bool function(std::string_view name) {
    if (name.ends_with('x')) name.remove_suffix(1);
    const std::string_view known = function_names.find(name);
    return !known.empty() && emit(Kind::function, name.size(), known);
  }

  bool word() {
    const std::string_view name = leading(rest_, is_letter);
    const bool times = (name == "x" || name == "X") && before(1).is(Kind::number) &&
                       (rest_.substr(1).starts_with("10^") || rest_.substr(1).starts_with(" 10^"));
    if (times) return emit(Kind::mark, 1, "×");
    if (name.size() == 1) return emit(Kind::word, 1);
    const bool seconds = name == "sec" && rest_.size() == name.size();
    if (!seconds && function(name)) return true;
    if (name == "negative" && tokens_.empty() && is_digit(char_at(rest_, name.size() + 1))) {
      return emit(Kind::mark, name.size(), "-");
    }
    if (infinity_names.contains(name)) return emit(Kind::mark, name.size(), "∞");
    const std::string_view greek = name == "psi" ? "" : greek_letter(name);
    return emit(greek.empty() ? Kind::word : Kind::greek, name.size(), greek);
  }

  bool wide_character() {
    const Character character = first_character(rest_);
    if (is_greek(character.code) || character.code == U'ℏ') {
      const bool in_word =
          !spaced_ && before(1).is(Kind::greek) && !before(1).spaced && before(2).is(Kind::greek);
      return !in_word && emit(Kind::greek, character.bytes);
    }
    if (is_word_character(character.code)) return emit(Kind::word, character.bytes);
    const std::string_view mark = wide_marks.find(rest_.substr(0, character.bytes));
    return !mark.empty() && emit(Kind::mark, character.bytes, mark);
  }

  std::string_view rest_;
  bool spaced_commas_;
  std::vector<Token> tokens_;
  int depth_ = 0;
  int brackets_ = 0;  // the open ones, not counting braces
  bool spaced_ = false;
  bool upright_ = false;
};

}  // namespace

bool Token::is_integer() const { return is(Kind::number) && consists_of(text, is_digit); }

std::vector<Token> tokens_of(std::string_view text) { return Lexer(text).run(); }

}  // namespace tact::answers

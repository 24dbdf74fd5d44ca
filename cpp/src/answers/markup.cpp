#include "answers/markup.hpp"

#include <vector>

#include "answers/lexicon.hpp"
#include "base/ascii.hpp"

namespace tact::answers {
namespace {

constexpr Lexicon<256> greek_names(
    "α alpha, β beta, γ gamma, δ delta, ε epsilon varepsilon, ζ zeta, η eta, θ theta vartheta,"
    "ι iota, κ kappa, λ lambda, μ mu, ν nu, ξ xi, π pi, ρ rho, σ sigma, τ tau, υ upsilon,"
    "φ phi varphi, χ chi, ψ psi, ω omega, Γ Gamma, Δ Delta, Θ Theta, Λ Lambda, Ξ Xi, Π Pi,"
    "Σ Sigma, Φ Phi, Ψ Psi, Ω Omega");

constexpr Lexicon<256> symbol_commands(
    "× times, · cdot, ÷ div, ± pm, ∓ mp, ∞ infty, ∪ cup, ∩ cap, ∈ in, ≤ le leq leqslant,"
    "≥ ge geq geqslant, ≠ ne neq, < lt, > gt, ≈ approx, ∼ sim, ∘ circ, ° degree textdegree,"
    "∅ emptyset varnothing, ⟨ langle, ⟩ rangle, ⌊ lfloor, ⌋ rfloor, ⌈ lceil, ⌉ rceil,"
    "| vert lvert rvert mid, → to rightarrow, ... ldots dots cdots, ℏ hbar, Å AA, € euro,"
    "£ pounds, $ textdollar, \\frac dfrac tfrac cfrac, \\binom dbinom tbinom, \\{ lbrace,"
    "\\} rbrace, ∠ angle");

// Each group is named for what becomes of its commands.
constexpr Lexicon<128> style_commands(
    "text textrm textnormal textup textbf textit textsf texttt mathrm mbox,"
    "boxed fbox mathbf mathit mathsf mathtt boldsymbol bm emph underline operatorname mathcal "
    "mathbb ce,"
    "left right big Big bigg Bigg bigl bigr Bigl Bigr biggl biggr Biggl Biggr displaystyle "
    "textstyle rm bf, quad qquad");

class MarkupStripper {
 public:
  explicit MarkupStripper(std::string_view text)
      : text_(text), latex_(text.find('\\') != std::string_view::npos) {
    out_.reserve(text.size());
  }

  std::string run() && {
    while (at_ < text_.size()) step();
    return std::move(out_);
  }

 private:
  void step() {
    const char c = text_[at_];
    if (c == '\\') return command();
    if (c == '$' && skip_delimiter(char_at(text_, at_ + 1) == '$' ? "$$" : "$", math_end_)) return;
    if (c == '*' && skip_delimiter("**", bold_end_)) return;
    if (c == '{' && text_.substr(at_).starts_with("{,}")) {
      out_ += ',';
      at_ += 3;
      return;
    }
    ++at_;
    if (is_space(c) || (c == '~' && latex_)) return space();
    if (c == '{') ++depth_;
    if (c == '}' && closes_dropped_group()) return;
    out_ += c;
  }

  bool closes_dropped_group() {
    const bool dropped = !dropped_.empty() && dropped_.back() == depth_;
    if (dropped) dropped_.pop_back();
    --depth_;
    return dropped;
  }

  void space() {
    if (!out_.empty() && out_.back() != ' ') out_ += ' ';
  }

  // Delimiters pair up only if they hug their text, unlike those in `$5 or $6` and `2**3**2`.
  bool skip_delimiter(std::string_view delimiter, std::size_t& end) {
    if (at_ != end) {
      if (!text_.substr(at_).starts_with(delimiter)) return false;
      if (at_ > 0 && (is_alphanumeric(text_[at_ - 1]) || text_[at_ - 1] == ')')) return false;
      const std::size_t inside = at_ + delimiter.size();
      std::size_t close = text_.find(delimiter, inside);
      if (close == std::string_view::npos || close == inside) return false;
      if (text_[close - 1] == '\\') {
        if (at_ != 0 || !text_.ends_with(delimiter)) return false;
        close = text_.size() - delimiter.size();
      }
      const bool whole = at_ == 0 && close + delimiter.size() + 1 >= text_.size();
      if (!whole && (is_space(text_[inside]) || is_space(text_[close - 1]))) return false;
      if (is_alphanumeric(char_at(text_, close + delimiter.size()))) return false;
      end = close;
    }
    at_ += delimiter.size();
    return true;
  }

  void command() {
    const std::string_view name = leading(text_.substr(++at_), is_letter);
    if (name.empty()) return escape();
    at_ += name.size();
    if (const std::string_view style = style_commands.find(name); !style.empty()) {
      return drop_style(style);
    }
    std::string_view symbol = symbol_commands.find(name);
    if (symbol.empty()) symbol = greek_names.find(name);
    if (symbol.empty()) {
      out_.append("\\").append(name);
    } else {
      out_ += symbol;
    }
  }

  void escape() {
    const char c = char_at(text_, at_);
    if (is_space(c) || is_among(c, ",;:")) {
      space();
    } else if (is_among(c, "%$&#_")) {
      out_ += c;
    } else if (is_among(c, "\\{}")) {
      out_.append("\\") += c;
    } else if (c == '!' && out_.ends_with(',')) {  // a separator of thousands
      at_ += leading(text_.substr(at_ + 1), is_space).size();
    } else if (!is_among(c, "!()[]")) {
      out_ += '\\';
      return;
    }
    ++at_;
  }

  void drop_style(std::string_view style) {
    if (style == "quad") return space();
    if (style == "left") return;
    at_ += leading(text_.substr(at_), is_space).size();
    if (char_at(text_, at_) == '{') {
      dropped_.push_back(++depth_);
      ++at_;
    }
    const std::size_t gap = leading(text_.substr(at_), is_space).size();
    const bool before_word = is_letter(char_at(text_, at_ + gap));
    if (out_.empty()) return;
    if (style == "text" && before_word) {
      if (gap > 0) space();
      at_ += gap;
      out_ += upright_mark;
    } else if (is_alphanumeric(out_.back()) && is_alphanumeric(char_at(text_, at_))) {
      space();
    }
  }

  std::string_view text_;
  bool latex_;
  std::size_t at_ = 0;
  std::size_t math_end_ = std::string_view::npos;
  std::size_t bold_end_ = std::string_view::npos;
  std::ptrdiff_t depth_ = 0;
  std::vector<std::ptrdiff_t> dropped_;  // the depths of open groups whose braces are dropped
  std::string out_;
};

std::string_view without_label(std::string_view text) {
  std::string_view rest = text;
  if (take_prefix(rest, "答案:")) return rest;
  take_prefix(rest, "the ");
  if (!take_prefix(rest, "final ")) take_prefix(rest, "correct ");
  if (!take_prefix(rest, "answer")) return text;
  const bool labelled =
      take_prefix(rest, ":") || take_prefix(rest, " is:") || take_prefix(rest, " is ");
  return labelled ? rest : text;
}

// One layer of wrapping, if there is any.
std::string_view peeled(std::string_view text) {
  if (text.starts_with(upright_mark)) return text.substr(1);
  if (text.size() < 2) return text;
  const std::string_view body = text.substr(0, text.size() - 1);
  if (text.back() == '.' && !is_among(body.back(), "./")) return body;
  if (text.front() == text.back() && is_among(text.front(), "\"'`*")) {
    const char quote = text.front();
    const std::size_t run = leading(text, [quote](char c) { return c == quote; }).size();
    const std::size_t close = text.find(quote, run);
    if (close != std::string_view::npos && close + run == text.size()) {
      const std::string_view inside = text.substr(run, close - run);
      if (!trimmed(inside).empty()) return inside;
    }
  }
  return without_label(text);
}

}  // namespace

std::string without_markup(std::string_view text) { return MarkupStripper(text).run(); }

std::string_view unwrapped(std::string_view text) {
  constexpr int most_layers = 8;
  text = trimmed(text);
  for (int layer = 0; layer < most_layers; ++layer) {
    const std::string_view inner = trimmed(peeled(text));
    if (inner.size() == text.size()) break;
    text = inner;
  }
  return text;
}

std::string_view greek_letter(std::string_view name) { return greek_names.find(name); }

}  // namespace tact::answers

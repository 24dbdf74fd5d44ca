#include "answers/units.hpp"

#include "answers/lexicon.hpp"
#include "answers/numerals.hpp"
#include "base/ascii.hpp"

namespace tact::answers {
namespace {

constexpr Lexicon<64> currencies(
    "$ USD usd dollar, € EUR eur euro, £ GBP gbp, ¥ JPY yen 円, ₹ INR Rs rupee, ₩, ₽");

// Names are singular and in lower case. Symbols keep their case, since mW is not MW.
constexpr Lexicon<1024> known_units(
    "% percent pct, ‰, ° deg degree 度, rad radian, °C celsius centigrade, °F fahrenheit, K kelvin,"
    "C coulomb, F farad, ¢ cent, am AM, pm PM, BC bc BCE bce, AD ad CE ce, th st nd rd, unit,"
    "m meter metre 米, km KM Km kilometer kilometre, cm CM centimeter centimetre,"
    "mm millimeter millimetre, μm micron micrometer micrometre, nm nanometer nanometre, fm,"
    "Å angstrom, in inch inches, ft foot feet, yd yard, mi mile, ha hectare, acre,"
    "g gram, kg KG Kg kilogram kilo, mg milligram, μg microgram, lb pound, oz ounce, ton, tonne,"
    "L l liter litre, mL ml milliliter millilitre, μL, gal gallon, cup, cc,"
    "s sec second, ms millisecond, μs microsecond, ns nanosecond, min minute, h hr hour,"
    "day 天, week wk, month, year yr 年, mi/h mph MPH, km/h kph kmh kmph, rpm,"
    "N newton, kN, J joule, kJ kilojoule, MJ, cal calorie, kcal, eV, keV, MeV, GeV, TeV,"
    "W watt, kW kilowatt, mW, MW megawatt, kWh, V volt, mV, kV, A amp ampere, mA, Ω ohm, T tesla,"
    "Hz hz hertz, kHz, MHz, GHz, Pa pascal, kPa, MPa, atm, bar, torr, psi, dB decibel, mol mole, "
    "mmol,"
    "M molar, mM, μM, bit, byte, KB kB kilobyte, MB megabyte, GB gigabyte, TB terabyte,"
    "元, 个, 個, 人, 岁, 歳, 次");

// Words after a number that change or hedge it, or show that a sentence goes on.
constexpr Lexicon<512> qualifying_words(
    "a an the and or nor not no but if is are was were be to than at by from with without over "
    "under above below between about maybe perhaps probably more less fewer least most max "
    "maximum minimum plus minus negative positive times half halves third fourth fifth sixth "
    "seventh eighth ninth tenth twelfth hundredth thousandth quarter score gross grand squared "
    "cubed factorial root power repeating recurring mod modulo choose out off ago before "
    "after past up down onward upward wrong incorrect false mil mille millions millionen millones "
    "milliard milliarden miliardi milioni mio mln mrd tausend quadrillion quintillion cien lac "
    "tens hundred thousand million billion trillion dozen mill bil tril tn "
    "january february march april may june july august september october november december");

constexpr Lexicon<16> power_words("2 square sq, 3 cubic cu");

template <std::size_t Slots>
std::string_view find_name(const Lexicon<Slots>& lexicon, std::string_view word) {
  if (const std::string_view exact = lexicon.find(word); !exact.empty() || word.size() < 3) {
    return exact;
  }
  const std::string lower = lowered(word);
  const std::string_view name = lower;
  if (const std::string_view found = lexicon.find(name); !found.empty()) return found;
  return name.ends_with('s') ? lexicon.find(name.substr(0, name.size() - 1)) : "";
}

std::string_view known_unit(const Token& token) {
  const std::string_view unit = find_name(known_units, token.text);
  return unit.empty() ? currency_of(token) : unit;
}

// Any other word may name what is counted, as in `5 apples`.
bool is_noun(const Token& token) {
  const std::string word = lowered(token.text);
  if (!token.is(Token::Kind::word) || word.size() < 2 || !is_letter(word[0])) return false;
  const bool fraction = word.ends_with("nths") && !word.ends_with("onths");
  return !fraction && find_name(qualifying_words, word).empty() && !is_number_word(word) &&
         scale_of(word, false) == 0;
}

// What is counted is plural, so a capital and no plural make a name: `12 Angry Men`.
bool starts_title(std::string_view word) {
  static constexpr Lexicon<8> plurals("People Children");
  return word.size() > 3 && is_upper(word[0]) && consists_of(word.substr(1), is_lower) &&
         !word.ends_with('s') && !plurals.contains(word);
}

class UnitParser : TokenCursor {
 public:
  explicit UnitParser(Tokens tokens) : TokenCursor(tokens) {}

  std::string run() {
    constexpr int most_parts = 4;
    if (tokens_.size() == 1 && peek().is("times")) return "times";
    ordinal();
    for (int parts = 0; at_ < tokens_.size(); ++parts) {
      if (parts == most_parts || !part()) return {};
    }
    return unit_ == "mol/L" ? "M" : unit_;
  }

 private:
  // The raised suffix of 12^{th}.
  void ordinal() {
    const bool braced = peek(1).is("{") && peek(3).is("}");
    if (!peek().is("^") || known_unit(peek(braced ? 2 : 1)) != "th") return;
    at_ += braced ? 4 : 2;
    unit_ += "th";
  }

  bool part() {
    if (unit_ == "year" && accept("old")) return true;
    if (at_ > 0 && peek().is("in") && (peek(1).is("total") || peek(1).is("all"))) {
      at_ += 2;
      return true;
    }
    const bool divides = under_bar_ || accept("/") || accept("per") || accept("a") || accept("an");
    if (divides && accept("(")) under_bar_ = true;
    if (under_bar_) accept("*");
    if (!divides && at_ > 0) accept("*");
    if (divides && at_ == 1 && tokens_[0].is("per") && accept("cent")) {
      unit_ += '%';
      return true;
    }
    int power = 1;
    if (const std::string_view digit = power_words.find(lowered(peek().text));
        !digit.empty() && peek().is(Token::Kind::word) && peek(1).is(Token::Kind::word)) {
      power = digit[0] - '0';
      ++at_;
    }
    const std::string base = name();
    if (base.empty()) return false;
    power *= exponent() * (divides ? -1 : 1);
    if (power < 0 || !unit_.empty()) unit_ += power < 0 ? '/' : ' ';
    unit_ += base;
    if (std::abs(power) != 1) unit_.append("^").append(std::to_string(std::abs(power)));
    if (under_bar_ && accept(")")) under_bar_ = false;
    return power != 0;
  }

  std::string name() {
    const Token& token = peek();
    const bool first = at_++ == 0;
    if (token.is("μ") && peek().is(Token::Kind::word))
      return concatenated({"μ", tokens_[at_++].text});
    const std::string_view known = known_unit(token);
    if (known == "°") {
      const std::string_view scale = known_unit(peek());
      if (scale == "C" || scale == "°C" || scale == "F" || scale == "°F") {
        ++at_;
        return scale.ends_with('C') ? "°C" : "°F";
      }
    }
    // `1 in ten` is not in inches, and `2 m g` is a product, unlike `2 m s^-1`.
    if (token.is("in") && peek().is(Token::Kind::word) && !peek().is("per")) return {};
    const bool inverse = peek().is("^") && peek(peek(1).is("{") ? 2 : 1).is("-");
    if (!first && !inverse && !under_bar_ && is_bare_letter(token) && is_bare_letter(tokens_[0]) &&
        tokens_[at_ - 2].is(Token::Kind::word)) {
      return {};
    }
    // Units are often so written, as in `20 Euro`, but `50 Cent` is a person.
    if (first && (known.empty() || known == "¢") && starts_title(token.text)) return {};
    if (!known.empty()) return std::string(known);
    if (!is_noun(token) || (first && token.is("of"))) return {};
    // Mbps is not MBps.
    const bool symbol =
        token.text.size() == 2 || (std::ranges::any_of(token.text, is_lower) &&
                                   std::ranges::any_of(token.text.substr(1), is_upper));
    return symbol ? std::string(token.text) : lowered(token.text);
  }

  static bool is_bare_letter(const Token& token) {
    return token.is(Token::Kind::word) && token.text.size() == 1 && !token.upright;
  }

  // 0 if it is malformed.
  int exponent() {
    if (accept("squared")) return 2;
    if (accept("cubed")) return 3;
    if (!accept("^")) return 1;
    const bool braced = accept("{");
    const int sign = accept("-") ? -1 : 1;
    if (!peek().is_integer() || peek().text.size() != 1) return 0;
    const int power = sign * (tokens_[at_++].text[0] - '0');
    return !braced || accept("}") ? power : 0;
  }

  std::string unit_;
  bool under_bar_ = false;  // within the brackets of `J/(g K)`
};

// Whether the tokens begin as `3 × 10^8` does.
bool is_scientific(Tokens value) {
  const std::size_t first = value[0].is("-") ? 1 : 0;
  const Token& times = token_at(value, first + 1);
  return token_at(value, first).is(Token::Kind::number) && (times.is("×") || times.is("*")) &&
         token_at(value, first + 2).is("10") && token_at(value, first + 3).is("^");
}

// Letters may be variables. The shorter the word, the plainer the number before it must be.
bool word_starts_unit(Tokens value, const Token& word) {
  const bool known = !known_unit(word).empty();
  if (word.upright) return known || word.text.size() > 1;
  const bool algebraic = std::ranges::any_of(
      value, [](const Token& token) { return token.is_name() && !token.is("π"); });
  if (algebraic) return false;
  if (word.text.size() == 1) {
    const bool plain =
        value.back().is(Token::Kind::number) && value.size() == (value[0].is("-") ? 2U : 1U);
    return known && word.spaced && (plain || is_scientific(value));
  }
  if (known || power_words.contains(word.text)) return true;
  const std::string_view run = word.text;
  const bool vowel = lowered(run).find_first_of("aeiouy") != std::string::npos;
  const bool product =
      run.size() == 2 || (run.size() == 3 && (std::ranges::is_sorted(run) || !vowel));
  return word.spaced && !product;
}

}  // namespace

std::string_view currency_of(const Token& token) { return find_name(currencies, token.text); }

std::size_t unit_start(Tokens tokens) {
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    const Token& previous = tokens[i - 1];
    // The degrees in sin 30° belong to the argument.
    if (previous.is(Token::Kind::function) && !previous.is("sqrt") && tokens.back().is("°")) break;
    const Token& token = tokens[i];
    if (token.depth != tokens[0].depth) continue;
    const Token& next = token_at(tokens, i + 1);
    const bool after_value = !previous.is(Token::Kind::mark) && !previous.is(Token::Kind::function);
    const bool before_known_name =
        next.is(Token::Kind::word) && next.text.size() > 1 && !known_unit(next).empty();
    bool starts = false;

    if (token.is(Token::Kind::word)) {
      const bool speed = i == 1 && previous.is(Token::Kind::number) && token.is("m") &&
                         next.is("/") && token_at(tokens, i + 2).is("s");
      const bool rate = (token.is("a") || token.is("an")) && token.spaced && before_known_name;
      starts = speed || rate || word_starts_unit(tokens.first(i), token);
    } else if (token.is(Token::Kind::greek)) {
      starts = (token.is("Ω") || (token.is("μ") && next.is(Token::Kind::word) &&
                                  (next.upright || is_among(next.text[0], "mgsLM")))) &&
               previous.is(Token::Kind::number) && token.spaced;
    } else if (token.is("^")) {
      starts = known_units.find((next.is("{") ? token_at(tokens, i + 2) : next).text) == "th";
    } else if (token.is("/")) {
      starts = i == 1 && before_known_name;
    } else if (token.is(Token::Kind::mark)) {
      starts = !known_unit(token).empty();
    }
    if (starts && after_value) return i;
  }
  return tokens.size();
}

std::string unit_of(Tokens tokens) { return UnitParser(tokens).run(); }

}  // namespace tact::answers

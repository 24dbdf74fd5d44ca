#include "text/confidence.hpp"

#include <fast_float/fast_float.h>

#include <array>
#include <limits>
#include <optional>

#include "text/prose.hpp"

namespace tact::text {
namespace {

constexpr double unstated = std::numeric_limits<double>::quiet_NaN();

// How far a figure may stand from the word that names it.
constexpr std::size_t figure_reach = 120;

// An unsigned number, with a decimal point or comma.
std::optional<double> take_decimal(Text& text) {
  if (!is_digit(char_at(text, text.starts_with('.') ? 1 : 0))) return std::nullopt;
  std::array<char, 32> digits{};
  const std::size_t length = text.copy(digits.data(), digits.size());
  const std::size_t whole = length - trim_front(text.substr(0, length), "0123456789").size();
  if (char_at(text, whole) == ',' && whole < length) digits[whole] = '.';
  double value = 0;
  const char* end = fast_float::from_chars(digits.data(), digits.data() + length, value).ptr;
  if (end == digits.data()) return std::nullopt;
  if (end[-1] == '.') --end;
  text.remove_prefix(static_cast<std::size_t>(end - digits.data()));
  return value;
}

// The top of a range, after its bottom: "-90", " to 90".
std::optional<double> take_range_top(Text& text) {
  Text rest = text;
  if (!take(rest, {"-", "–", " to ", "%-", "%–", "% to ", " and ", "% and "})) return std::nullopt;
  const auto top = take_decimal(rest);
  if (top) text = rest;
  return top;
}

// The top of a scale: "/10", "out of 10", "(0-100)", "on a scale of 1 to 5", or a per cent sign.
std::optional<double> take_scale(Text& text) {
  Text rest = trim_front(text, " *([");
  std::optional<double> top;
  if (take(rest, {"%", "\\%", "\\\\%", "\\,\\%", "％", "percent", "per cent", "in %"})) {
    top = 100;
  } else if (take(rest, {"/", "out of"})) {
    rest = trim_front(rest, " ");
    top = take_decimal(rest);
  } else {
    const bool bracketed = is_among(char_at(text, text.size() - rest.size() - 1), "([");
    if (!take(rest,
              {"on a scale of ", "on a scale from ", "on a ", "scale ", "from ", "between "}) &&
        !bracketed) {
      return std::nullopt;
    }
    if (take_decimal(rest).value_or(2) > 1) return std::nullopt;
    top = take_range_top(rest);
    take(rest, {"%", " scale"});
  }
  if (top) text = trim_front(rest, ")]");
  return top;
}

// A figure as a share of its scale. NaN if it is off the scale, or if the scale cannot be told.
std::optional<double> take_figure(Text& text, std::optional<double> scale) {
  auto value = take_decimal(text);
  if (!value) return std::nullopt;
  if (const auto top = take_range_top(text); top && *top > *value) value = (*value + *top) / 2;
  if (const auto own = take_scale(text)) scale = own;
  if (!scale && *value > 1 && *value <= 10) return unstated;
  const double share = *value / scale.value_or(*value > 1 ? 100 : 1);
  return share <= 1 ? share : unstated;
}

// "Confidence: 90%", "confidence level (1-10) is 8", "<confidence>0.9", from after the noun.
std::optional<double> figure_after(Text text, bool paired) {
  std::optional<double> scale;
  bool labelled = false;
  for (text = text.substr(0, figure_reach); !text.empty();) {
    if (const auto named = labelled ? std::nullopt : take_scale(text)) {
      scale = named;
    } else if (take(text, {":", "：", "=", ">", "\n"})) {
      labelled = true;
    } else if (is_among(text[0], " \t\r*_\"'`|~<$([{},") || starts_with_any(text, {"- "})) {
      text.remove_prefix(1);
    } else if (!take(text, {"score",    "level",   "rating",
                            "estimate", "value",   "percentage",
                            "pct",      "in",      "that",
                            "this",     "the",     "my",
                            "final",    "answer",  "guess",
                            "it",       "correct", "being",
                            "is",       "of",      "at",
                            "would be", "as",      "about",
                            "around",   "roughly", "approximately",
                            "between",  "very",    "fairly",
                            "high",     "medium",  "moderate",
                            "low",      "≈",       "–",
                            "—",        "\\(",     "\\[",
                            "\\boxed",  "\\approx"})) {
      break;
    }
  }
  // "Answer and confidence: 27, 85%"
  if (paired) text.remove_prefix(first_line(text).rfind(", ") + 1);
  Text rest = text = trim_front(text);
  const auto share = take_figure(rest, scale);
  if (!share) return std::nullopt;
  // A whole number that runs on into words counts something else: "3 checks agree", "1. First".
  const Text figure = text.substr(0, text.size() - rest.size());
  const bool whole = trim_front(figure, "0123456789").empty();
  const Text next = first_word(trim_front(rest, " "));
  if (whole && !next.empty() && is_lower(next[0]) &&
      !is_any(next,
              {"because", "since", "as", "that", "in", "for", "given", "based", "and", "but"})) {
    return std::nullopt;
  }
  if (figure == "1" && starts_with_any(rest, {". ", ") "})) return std::nullopt;
  return share;
}

// The figure that ends a text, as in "I am 90% " or "with 8/10 ". A whole number needs its scale.
Text figure_ending(Text text) {
  Text rest = text = trim_back(last_bytes(text, figure_reach), " *");
  take_back(rest, {" percent", " per cent", " %"});
  rest = trim_back(rest, "0123456789.,/%\\-");
  if (take_back(rest, {" out of "})) rest = trim_back(rest, "0123456789.");
  const Text figure = trim_front(text.substr(rest.size()), ".,");
  const bool scaled =
      figure.find_first_of("%/ ") != nowhere || starts_with_any(figure, {"0.", "0,"});
  return scaled && is_digit(char_at(figure, 0)) ? figure : Text();
}

// One use of a word for confidence.
struct Mention {
  std::size_t begin;
  Text after;
  Text figure_before;
  bool noun;
};

std::optional<Mention> mention_at(Text text, std::size_t at) {
  Text after = text.substr(at);
  const bool noun = take(after, {"confidence", "certainty", "probability"});
  if (!noun && !take(after, {"confident", "certain", "sure"})) {
    if (!starts_with_any(after.substr(0, 15), {"confidencescore", "confidencelevel"})) return {};
    return Mention{at, after.substr(15), {}, true};
  }
  const Text before = text.substr(0, at);
  if (is_letter(last_char(before)) || before.ends_with("</")) return std::nullopt;
  if (starts_with_any(after, {" interval", " intervals", " bound", " limit", " limits"})) return {};
  const bool label = trim_front(after.substr(0, 4), "*\"").starts_with(':');
  return Mention{at, after, label ? Text() : figure_ending(before), noun};
}

// Many questions are about probabilities, so the word counts only when it is about the answer.
bool is_probability_of_answer(Text text, const Mention& mention) {
  const Text line = first_line(mention.after.substr(0, figure_reach));
  if (line.starts_with('"') || mentions(line.substr(0, line.find(':')), {"correct"})) return true;
  const Text before = last_bytes(text.substr(0, mention.begin), figure_reach * 2);
  const Text label = trim_front(last_line(trim_back(before, " *\r\n")), "*# ");
  return trim_front(line, "*").starts_with(':') && line.size() == mention.after.size() &&
         starts_with_any(label, {"guess", "answer", "final answer"}) &&
         !ends_with_any(trim_back(label, "*: "), {"answer"});
}

// "At the 95% confidence level" and "With 95% confidence, the mean lies" belong to statistics.
bool is_statistical(Text before, const Mention& mention) {
  if (starts_with_any(mention.after, {" level"}) && ends_with_any(before, {"the", "at a", "for a"}))
    return true;
  const Text line = first_line(mention.after.substr(0, figure_reach));
  const Text rest = line.substr(0, sentence_length(line));
  if (count_words(rest) < 2 || mentions(rest, {"answer", "i", "option"})) return false;
  const Text opener = last_word(before);
  const bool premise = is_upper(char_at(opener, 0)) && is_any(opener, {"with", "at", "for"});
  return premise || (!ends_with_any(before, {"i am", "i'm", "i’m"}) &&
                     mentions(rest, {"interval", "margin of error", "true mean", "true proportion",
                                     "population mean", "population proportion", "null hypothesis",
                                     "critical value", "sample size"}));
}

std::optional<double> stated_by(Text text, const Mention& mention) {
  if (Text figure = mention.figure_before; !figure.empty()) {
    const Text before =
        trim_back(text.substr(0, static_cast<std::size_t>(figure.data() - text.data())));
    if (is_statistical(before, mention) || ends_with_any(before, {"not", "never", "be", "not be"}))
      return std::nullopt;
    return take_figure(figure, std::nullopt);
  }
  const bool bracketed = starts_with_any(mention.after, {" (", ":"});
  const Text before = text.substr(0, mention.begin);
  const bool idiom = ends_with_any(before, {"with "}) &&
                     starts_with_any(mention.after, {" that", "\n", "\r", ","});
  if (idiom || !(mention.noun || bracketed)) return std::nullopt;
  return figure_after(mention.after, ends_with_any(before, {"answer and "}));
}

constexpr std::array<Text, 4> stems{"confiden", "certain", "sure", "probability"};

// The last mention of a stem that `accept` takes, no earlier than `from`.
std::optional<Mention> last_mention(Text text, Text stem, std::size_t from, auto accept) {
  for (std::size_t at = nowhere; (at = find_last(text.substr(from), stem, at)) != nowhere;) {
    const auto mention = mention_at(text, from + at);
    if (!mention || (stem == "probability" && !is_probability_of_answer(text, *mention))) continue;
    if (accept(*mention)) return mention;
  }
  return std::nullopt;
}

}  // namespace

std::size_t confidence_remark(Text text) {
  const auto is_remark = [&](const Mention& m) {
    const bool label = starts_with_any(trim_front(m.after, "*"), {":", ">", " level:", " score:"});
    if ((m.noun && label) || stated_by(text, m)) return true;
    const Text before = trim_back(last_bytes(text.substr(0, m.begin), figure_reach), " ");
    if (!m.noun) return ends_with_any(before, {"am", "i'm", "very", "fairly", "quite", "highly"});
    return ends_with_any(before, {"(high", "(low", "with high", "with low", "my"});
  };
  std::optional<Mention> mention;
  for (const Text stem : stems) {
    if (!mention) mention = last_mention(text, stem, 0, is_remark);
  }
  if (!mention) return nowhere;
  const Text figure = mention->figure_before;
  Text before = text.substr(
      0, figure.empty() ? mention->begin : static_cast<std::size_t>(figure.data() - text.data()));
  do {
    before = trim_back(before, " \t*#_([<,;|~-");
  } while (take_back(
      before, {"with", "my", "i am", "i'm", "i’m", "and", "about", "around", "overall", "final",
               "very", "fairly", "quite", "highly", "high", "low", "with a", "—", "–"}));
  return before.size();
}

std::optional<double> stated_confidence(Text text) {
  std::optional<double> last;
  std::size_t from = 0;
  for (const Text stem : stems) {
    // A probability may be the answer itself, so it never replaces a confidence.
    if (last && stem == "probability") break;
    last_mention(text, stem, from, [&](const Mention& mention) {
      const auto share = stated_by(text, mention);
      if (!share) return false;
      last = share;
      from = mention.begin;
      return true;
    });
  }
  return last;
}

}  // namespace tact::text

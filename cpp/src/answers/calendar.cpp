#include "answers/calendar.hpp"

#include "answers/lexicon.hpp"
#include "base/ascii.hpp"

namespace tact::answers {
namespace {

constexpr Lexicon<128> month_names(
    "01 january jan, 02 february feb, 03 march mar, 04 april apr, 05 may, 06 june jun,"
    "07 july jul, 08 august aug, 09 september sep sept, 10 october oct, 11 november nov,"
    "12 december dec");

constexpr Lexicon<16> ordinal_suffixes("st nd rd th");

std::string_view take_field(std::string_view& text, bool (*test)(char)) {
  const std::string_view field = leading(text, test);
  text.remove_prefix(field.size());
  return field;
}

void skip_separator(std::string_view& text) {
  take_field(text, [](char c) { return c == ' ' || c == ','; });
}

std::string_view take_day(std::string_view& text) {
  const std::string_view day = take_field(text, is_digit);
  if (ordinal_suffixes.contains(leading(text, is_letter))) text.remove_prefix(2);
  skip_separator(text);
  return day;
}

// ISO 8601: 1776-07-04, or --07-04 with no year.
std::optional<Key> date_key(std::string_view text) {
  take_prefix(text, "the ");
  std::string_view day = take_day(text);
  take_prefix(text, "of ");
  const std::string_view month = month_names.find(take_field(text, is_letter));
  skip_separator(text);
  if (day.empty()) day = take_day(text);
  const bool year = text.size() == 4 && consists_of(text, is_digit);
  if (month.empty() || day.empty() || day.size() > 2 || !(year || text.empty()))
    return std::nullopt;
  std::string date(year ? text : "-");
  date.append("-").append(month).append(day.size() == 1 ? "-0" : "-").append(day);
  return Key{std::move(date), {}};
}

std::optional<Key> time_key(std::string_view text) {
  std::string_view hour = take_field(text, is_digit);
  if (hour.empty() || hour.size() > 2 || !take_prefix(text, ":")) return std::nullopt;
  const std::string_view minute = take_field(text, is_digit);
  take_prefix(text, " ");
  if (minute.size() != 2 || (text != "am" && text != "pm")) return std::nullopt;
  if (hour.size() == 2) take_prefix(hour, "0");
  Key key{std::string(hour), std::string(text)};
  if (minute != "00") key.value.append(":").append(minute);
  return key;
}

}  // namespace

std::optional<Key> calendar_key(std::string_view prose) {
  std::optional<Key> date = date_key(prose);
  return date ? date : time_key(prose);
}

}  // namespace tact::answers

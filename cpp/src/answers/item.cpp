#include "answers/item.hpp"

#include <algorithm>
#include <tuple>

#include "base/ascii.hpp"

namespace tact::answers {
namespace {

bool item_precedes(const Item* a, const Item* b) {
  if (a->name != b->name) return a->name < b->name;
  if (a->number && b->number) return *a->number < *b->number;
  if (a->number || b->number) return a->number.has_value();
  return std::tie(a->value, a->set) < std::tie(b->value, b->set);
}

}  // namespace

std::string spelled_in_full(const Item& item) {
  std::string text = item.name.empty() ? "" : item.name + "=";
  text += item.set ? concatenated({"{", item.value, "}"}) : item.value;
  return item.unit.empty() ? text : text.append(" ").append(item.unit);
}

Item joined(Items items, std::string_view separator, bool ordered) {
  if (items.size() == 1 && !items[0].set) return std::move(items[0]);
  Item whole{.unit = items[0].unit, .name = items[0].name};
  std::vector<const Item*> order;
  for (const Item& item : items) {
    if (item.unit != whole.unit) whole.unit.clear();
    if (!item.name.empty() && item.name != whole.name) whole.name.clear();
    order.push_back(&item);
  }
  for (Item& item : items) {
    if (!whole.unit.empty()) item.unit.clear();
    if (!whole.name.empty()) item.name.clear();
    ordered = ordered || item.unit != items[0].unit || item.name.empty() != items[0].name.empty();
  }
  if (!ordered) std::ranges::sort(order, item_precedes);
  const auto same_name = [](const Item* a, const Item* b) {
    return !a->name.empty() && a->name == b->name;
  };
  if (std::ranges::adjacent_find(order, same_name) != order.end()) std::ranges::sort(order);
  for (const Item* item : order) {
    if (item != order[0]) whole.value += separator;
    whole.value += spelled_in_full(*item);
  }
  return whole;
}

Item bracketed(Item item, std::string_view open, std::string_view close) {
  item.value = concatenated({open, item.value, close});
  item.number.reset();
  return item;
}

}  // namespace tact::answers

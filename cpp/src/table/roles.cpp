#include "table/roles.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/words.hpp"

namespace tact::roles {
namespace {

std::string folded(std::string_view name) {
  constexpr std::string_view padding = " \t\r\n";
  name.remove_prefix(std::min(name.size(), name.find_first_not_of(padding)));
  std::string lower(name.substr(0, name.find_last_not_of(padding) + 1));
  for (char& c : lower) {
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  }
  return lower;
}

class Chooser {
 public:
  explicit Chooser(const Request& request) : request_(request) {}

  Plan run() && {
    const Purpose purpose = request_.purpose;
    require(question, take(question));
    if (purpose == Purpose::copies) {
      require(text, take(text));
      return std::move(plan_);
    }
    const bool fits = purpose == Purpose::fit;
    take_answers();
    if (purpose != Purpose::majority || is_given(confidence)) take_confidences();
    if (is_given(gold) || !is_given(correct)) take(gold);
    if (is_given(correct) || !is_given(gold)) take(correct);
    for (const Role role : {group, source}) {
      if (fits || is_given(role) || !request_.fitted[role].empty()) take(role);
    }
    take_copies(fits || request_.copy_weights);
    std::ranges::stable_sort(plan_.columns, {}, &Assignment::role);
    return std::move(plan_);
  }

 private:
  [[nodiscard]] bool is_given(Role role) const {
    const auto& choice = request_.chosen[role];
    return choice && (choice->supplied || !choice->names.empty());
  }

  // The user's names, or else the model's; or else the usual one, unless another role has it.
  [[nodiscard]] Names wanted(Role role) const {
    if (const auto& choice = request_.chosen[role]) return choice->names;
    if (!request_.fitted[role].empty()) return request_.fitted[role];
    const std::string usual(role_names[role]);
    for (std::size_t other = 0; other < role_names.size() && role != question; ++other) {
      const auto& choice = request_.chosen[other];
      const Names& taken = choice ? choice->names : request_.fitted[other];
      if (std::ranges::count(taken, usual, folded) > 0) return {};
    }
    return {usual};
  }

  // The column of that very name or, failing that, of that name in any case and padding.
  [[nodiscard]] std::optional<Assignment> find(Role role, const std::string& name) const {
    if (!request_.columns) return Assignment{role, name};
    const Names& columns = *request_.columns;
    auto found = std::ranges::find(columns, name);
    auto count = std::ranges::count(columns, name);
    if (count == 0) {
      found = std::ranges::find(columns, folded(name), folded);
      count = std::ranges::count(columns, folded(name), folded);
    }
    if (count > 1) {
      throw Error(Fault::data, counted(count, "column") + " are named " + in_quotes(name));
    }
    if (count == 0) return {};
    return Assignment{role, name, found - columns.begin()};
  }

  [[nodiscard]] std::string absence(std::string_view name) const {
    constexpr std::size_t most_shown = 20;
    std::string message = "there is no column " + in_quotes(name);
    if (!request_.columns) return message;
    const Names& columns = *request_.columns;
    for (std::size_t i = 0; i < std::min(columns.size(), most_shown); ++i) {
      message += (i == 0 ? " among " : ", ") + in_quotes(columns[i]);
    }
    return columns.size() > most_shown ? message + " and more" : message;
  }

  // Without its questions, a table of many would pass for one, unless the user says that it is.
  void require(Role role, bool found) const {
    if (found || (role == question && request_.chosen[role])) return;
    throw Error(Fault::data, absence(role_names[role]) + "; name the one that holds the " +
                                 std::string(role_names[role]) +
                                 (role == question ? ", or none if all rows are of one" : ""));
  }

  // The role's columns that exist. The responses stand in for an absent stated confidence.
  std::vector<Assignment> look_up(Role role) {
    const auto& choice = request_.chosen[role];
    if (choice && choice->supplied) return {{role, std::string(role_names[role])}};
    std::vector<Assignment> found;
    for (const std::string& name : wanted(role)) {
      const bool is_stated = role == confidence && name == role_names[confidence];
      if (const auto column = find(role, name)) {
        found.push_back(*column);
      } else if (is_stated && request_.stated && responses_ && (choice || !has_answers_)) {
        found.push_back({role, name, responses_->index, true});
      } else if (choice) {
        throw Error(Fault::data, absence(name));
      } else if (!request_.fitted[role].empty()) {
        plan_.notes.push_back("voting without a column that the model was fitted on: " +
                              absence(name));
      }
    }
    return found;
  }

  bool add(const std::vector<Assignment>& found) {
    plan_.columns.insert(plan_.columns.end(), found.begin(), found.end());
    return !found.empty();
  }

  bool take(Role role) { return add(look_up(role)); }

  void take_answers() {
    has_answers_ = take(answer);
    if (const auto found = look_up(text); !found.empty()) responses_ = found.front();
    if (has_answers_) return;
    if (responses_) add({{answer, responses_->name, responses_->index, true}});
    require(answer, responses_.has_value());
  }

  void take_confidences() {
    std::vector<Assignment> found = look_up(confidence);
    const bool is_default = !request_.chosen[confidence] && request_.fitted[confidence].empty();
    // A mean log-probability is a better default than what a response says of itself.
    if (is_default && (found.empty() || found.front().extracted || !request_.columns)) {
      if (const auto logprobs = find(confidence, "logprob-mean")) {
        if (request_.columns) found.clear();
        found.push_back(*logprobs);
      }
    }
    if (!add(found) && request_.purpose == Purpose::vote && !request_.has_model) {
      plan_.notes.emplace_back("gamma has no confidence to weigh, so the vote is by majority");
    }
  }

  void take_copies(bool needed) {
    // A text that is named beside answers can only be for finding copies.
    const bool prefers_text = has_answers_ && is_given(text) && request_.columns;
    const bool has_ids = (is_given(copy) || (needed && !prefers_text)) && take(copy);
    if (responses_ && (!request_.columns || (needed && !has_ids))) add({*responses_});
  }

  const Request& request_;
  Plan plan_;
  bool has_answers_ = false;
  std::optional<Assignment> responses_;
};

}  // namespace

Plan choose(const Request& request) { return Chooser(request).run(); }

}  // namespace tact::roles

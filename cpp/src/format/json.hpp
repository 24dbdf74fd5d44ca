#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tact {

// A parsed document. nlohmann's own tree allocates as it is destroyed, and so would end the host's
// process if memory had run out.
struct Json {
  enum class Kind : std::uint8_t { null, boolean, number, string, array, object };

  Kind kind = Kind::null;
  double number = 0;
  std::string text;
  std::string key;  // in its parent, if that is an object
  std::vector<Json> items;

  // Null if there is no such member.
  [[nodiscard]] const Json* find(std::string_view name) const;
};

// `what` names the document in an error.
Json parse_json(std::string_view text, std::string_view what);

// As JSON text. A number takes the fewest digits that give it back exactly.
std::string json_string(std::string_view text);
std::string json_number(double number);

}  // namespace tact

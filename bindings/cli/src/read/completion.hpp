// Chat completions, as OpenAI's API and the servers that follow it return them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "read/json.hpp"

namespace tact::cli {

// The completion that a line is or wraps, or nullptr.
const Json* find_completion(const Json& line);

// Whether a line with no completion records a request that failed.
bool is_failed_request(const Json& line);

// The same, for a line that is known by its shape to be a batch's, whatever other keys it has.
bool is_failed_batch_line(const Json& line);

// A choice's response, without its reasoning.
std::string response_of(const Json& choice, const JsonParser& parser);
std::string reasoning_of(const Json& choice, const JsonParser& parser);

// Its finish_reason, or "refusal".
std::string_view ending_of(const Json& choice);

// A choice's confidence by one of the library's measures; nothing if it has no log-probabilities.
std::optional<double> logprob_confidence(const Json& choice, const std::string& measure);

}  // namespace tact::cli

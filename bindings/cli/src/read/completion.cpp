#include "read/completion.hpp"

#include <array>
#include <cstdint>
#include <vector>

#include "library.hpp"

namespace tact::cli {
namespace {

bool is_completion(const Json& value) {
  // Benchmarks of multiple-choice questions have "choices" too.
  const Json& first = value["choices"].front();
  return first["message"].is_object() || !first["finish_reason"].is_null();
}

}  // namespace

const Json* find_completion(const Json& line) {
  // OpenAI's batches have response.body; early versions of vLLM's have response alone.
  for (const Json* value : {&line, &line["response"]["body"], &line["response"]}) {
    if (is_completion(*value)) return value;
  }
  return nullptr;
}

bool is_failed_request(const Json& line) {
  const Json& response = line["response"];
  return !line["error"].is_null() || line["object"].raw == "error" ||
         response["status_code"].number() >= 300 || response["body"]["choices"].is_array() ||
         line["object"].raw == "chat.completion";
}

bool is_failed_batch_line(const Json& line) {
  for (const Json& member : line) {
    if (member.key == "response" && (member.is_null() || member.is_object())) {
      return !line["custom_id"].is_null() && is_failed_request(line);
    }
  }
  return false;
}

std::string response_of(const Json& choice, const JsonParser& parser) {
  const Json& content = choice["message"].is_null() ? choice["text"] : choice["message"]["content"];
  std::string response = parser.text(content);
  for (const Json& part : content) {
    if (part["type"].raw == "text") response += parser.text(part["text"]);
  }
  return response;
}

std::string reasoning_of(const Json& choice, const JsonParser& parser) {
  const Json& message = choice["message"];
  return parser.text(message["reasoning"].is_null() ? message["reasoning_content"]
                                                    : message["reasoning"]);
}

std::string_view ending_of(const Json& choice) {
  return choice["message"]["refusal"].raw.empty() ? choice["finish_reason"].raw : "refusal";
}

std::optional<double> logprob_confidence(const Json& choice, const std::string& measure) {
  std::vector<double> sampled;
  std::vector<double> top;
  std::vector<std::int64_t> top_offsets{0};
  const bool needs_top = measure.starts_with("top");
  const auto add_list = [&](const Json& list) {
    for (const Json& entry : list) {
      top.push_back(entry.is_object() ? entry["logprob"].number() : entry.number());
    }
    top_offsets.push_back(std::ssize(top));
  };
  const Json& logprobs = choice["logprobs"];
  for (const Json& token : logprobs["content"]) {
    sampled.push_back(token["logprob"].number());
    if (needs_top) add_list(token["top_logprobs"]);
  }
  // The older completions endpoint has an array for each.
  for (const Json& logprob : logprobs["token_logprobs"]) sampled.push_back(logprob.number());
  for (const Json& list : logprobs["top_logprobs"]) add_list(list);
  if (sampled.empty() || (needs_top && top.empty())) return std::nullopt;
  top_offsets.resize(sampled.size() + 1, std::ssize(top));

  const std::array<std::int64_t, 2> offsets{0, std::ssize(sampled)};
  const tact_logprobs tokens{sizeof tokens,      1,         offsets.data(), sampled.data(),
                             top_offsets.data(), top.data()};
  double confidence = 0;
  call(tact_logprob_confidence, &tokens, measure.c_str(), &confidence, 1);
  return confidence;
}

}  // namespace tact::cli

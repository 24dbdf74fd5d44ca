#include "responses.hpp"

#include <algorithm>
#include <map>

#include "library.hpp"
#include "parallel.hpp"
#include "terminal.hpp"

namespace tact::cli {
namespace {

constexpr std::size_t kResponsesACall = 256;

// How a note describes a finish_reason that leaves no answer; empty for any other.
std::string_view fault_of(std::string_view reason) {
  if (reason == "length" || reason == "abort") return "cut off";
  if (reason == "refusal" || reason == "content_filter") return "refused";
  if (reason == "error") return "failed";
  return {};
}

Strings extract_block(const Strings& responses, std::size_t first, std::size_t count,
                      double* confidences) {
  std::vector<std::int64_t> offsets(&responses.offsets[first],
                                    &responses.offsets[first + count] + 1);
  const std::int64_t base = offsets.front();
  for (std::int64_t& offset : offsets) offset -= base;
  const auto rows = static_cast<std::int64_t>(count);
  const tact_column texts{"text", nullptr, responses.bytes.data() + base, offsets.data(), rows};

  Strings answers{std::string(static_cast<std::size_t>(offsets.back()), '\0'), offsets};
  tact_buffer buffer{answers.bytes.data(), offsets.back(), 0};
  call(tact_extract, &texts, rows, &buffer, answers.offsets.data(), confidences, rows);
  answers.bytes.resize(static_cast<std::size_t>(buffer.length));
  return answers;
}

}  // namespace

Extracted extract(const Arguments& arguments, const Strings& responses, bool with_confidences) {
  const std::size_t rows = responses.size();
  Extracted extracted{{}, std::vector<double>(with_confidences ? rows : 0)};
  std::vector<Strings> parts(part_count(rows, kResponsesACall, arguments.options.threads));
  ProgressBar bar(arguments, "Extracting");
  run_parts(parts.size(), [&](std::size_t part) {
    const std::size_t end = rows * (part + 1) / parts.size();
    for (std::size_t row = rows * part / parts.size(); row < end; row += kResponsesACall) {
      parts[part].append(extract_block(responses, row, std::min(kResponsesACall, end - row),
                                       with_confidences ? &extracted.confidences[row] : nullptr));
      if (part == 0) bar.show(static_cast<double>(row) / static_cast<double>(end));
    }
  });
  for (const Strings& part : parts) extracted.answers.append(part);
  return extracted;
}

void drop_unfinished(const Arguments& arguments, const Column& finish_reasons, Column& answers) {
  std::map<std::string_view, std::size_t> faults;
  std::size_t total = 0;
  for (std::size_t row = 0; row < answers.codes.size(); ++row) {
    const std::string_view fault =
        fault_of(finish_reasons.present ? finish_reasons.label(row) : "");
    if (fault.empty() && answers.codes[row] >= 0) continue;
    answers.codes[row] = -1;
    ++faults[fault.empty() ? "with none to be found" : fault];
    ++total;
  }
  if (total == 0) return;
  std::string note = "no answer from " + std::to_string(total) + " of " +
                     counted(answers.codes.size(), "response") + ":";
  for (const auto& [fault, count] : faults) {
    note.append(" ").append(std::to_string(count)).append(" ").append(fault).append(",");
  }
  note.pop_back();
  print_note(arguments, note);
}

}  // namespace tact::cli

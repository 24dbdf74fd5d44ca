// The cases of tests/cases/responses.json run with the vectors. These are the properties.
#include <gtest/gtest.h>
#include <utf8proc.h>

#include <cmath>

#include "base/random.hpp"
#include "support/api.hpp"

namespace tact::test {
namespace {

bool is_valid_utf8(const std::string& text) {
  return utf8proc_decompose(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                            std::ssize(text), nullptr, 0, UTF8PROC_STABLE) >= 0;
}

std::string repeated_text(const std::string& piece, int times) {
  std::string text;
  for (int i = 0; i < times; ++i) text += piece;
  return text;
}

TEST(Extraction, AnySpliceOfResponsesGivesValidResults) {
  const Json cases = Json::parse(read_file(repo_path("tests/cases/responses.json")));
  std::vector<std::string> pieces{"。", "é", "—", repeated_text("東", 700)};
  for (const char* section : {"extract", "confidence_in_text"}) {
    for (const Json& pair : cases[section]) pieces.push_back(pair[0]);
  }
  Random random(1);
  std::vector<std::string> responses(30000);
  for (std::string& response : responses) {
    for (auto count = random.below(4) + 1; count > 0; --count) {
      const std::string& piece = pieces[random.below(pieces.size())];
      const auto start = random.below(2) * random.below(piece.size() + 1);
      const std::string part = piece.substr(start, random.below(2 * piece.size() + 1));
      response += is_valid_utf8(part) ? part : piece;
    }
  }
  const auto [answers, confidences] = extract(responses);
  for (std::size_t i = 0; i < responses.size(); ++i) {
    ASSERT_LE(answers[i].size(), responses[i].size()) << responses[i];
    ASSERT_TRUE(is_valid_utf8(answers[i])) << responses[i];
    ASSERT_FALSE(confidences[i] < 0 || confidences[i] > 1) << responses[i];
  }
}

TEST(Extraction, ReadsPastEndlessRepeats) {
  for (const char* piece : {"\\boxed{", "Answer: ", "the answer is ", "confidence, ", "$", "{",
                            "<answer", "\"answer\" ", "#### ", "</think>", "1", " ", "*"}) {
    const std::string noise = repeated_text(piece, 100000);
    const Extracted found =
        extract(std::vector{"Confidence: 80%\n" + noise + "\n\\boxed{7}", noise});
    EXPECT_EQ(found.answers[0], "7") << piece;
    EXPECT_EQ(found.answers[1], "") << piece;
    EXPECT_TRUE(std::isnan(found.confidences[1])) << piece;
  }
}

TEST(Extraction, ReadsACodedColumn) {
  const std::string strings = "Answer: 4. Confidence: 50%Oslo";
  const Rows ends{0, 26, 30};
  const std::vector<std::int32_t> codes{1, 0, -1, 0, 1};
  const tact_column column{nullptr, codes.data(), strings.data(), ends.data(), 2};
  std::string answers(10, ' ');
  tact_buffer buffer{answers.data(), std::ssize(answers), 0};
  Rows offsets(6);
  std::vector<double> confidences(5);
  ASSERT_EQ(tact_extract(&column, 5, &buffer, offsets.data(), confidences.data(), 5, nullptr),
            TACT_OK);
  EXPECT_EQ(answers, "Oslo44Oslo");
  EXPECT_EQ(offsets, (Rows{0, 4, 5, 5, 6, 10}));
  for (const int row : {1, 3}) EXPECT_EQ(confidences[row], 0.5);
  for (const int row : {0, 2, 4}) EXPECT_TRUE(std::isnan(confidences[row]));
}

TEST(Extraction, ReadsALineOfUnclosedMaths) {
  const std::string answer = "1" + repeated_text("; \\(", 480) + "2";
  EXPECT_EQ(extract(std::vector{"Answer: " + answer + "\nDone."}).answers[0], answer);
}

TEST(Extraction, KeepsDeeplyNestedBraces) {
  const std::string nest = std::string(10000, '{') + "1" + std::string(10000, '}');
  EXPECT_EQ(extract(std::vector{"\\boxed{" + nest + "}"}).answers[0], nest);
}

}  // namespace
}  // namespace tact::test

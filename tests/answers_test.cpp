// Which answers count as one. The bulk of the cases is in cases/answers.json, run by vectors_test.
#include <gmock/gmock.h>
#include <pthread.h>

#include <complex>
#include <map>
#include <random>
#include <regex>
#include <sstream>

#include "support/api.hpp"

namespace tact::test {
namespace {

std::string answer_key(const std::string& answer, tact_matching matching = TACT_MATCH_MERGE) {
  return answer_keys(std::vector{answer}, matching).at(0);
}

bool are_one_answer(const std::string& a, const std::string& b,
                    tact_matching matching = TACT_MATCH_MERGE) {
  return vote(questions({.answers = std::vector{a, b}}), {.matching = matching}).at(0).votes == 2;
}

std::string text_repeated(const std::string& part, int times) {
  std::string text;
  for (int i = 0; i < times; ++i) text += part;
  return text;
}

// The manual writes `a` = `b`, `a` ≠ `b` and `answer` → `key`, with ⇥ for a tab.
TEST(AnswerKeys, FollowTheManual) {
  const std::regex claim("`([^`]+)` (=|≠|→) (?=`([^`]+)`)");
  std::istringstream manual(read_file(repo_path("docs/answers.md")));
  int claims = 0;
  for (std::string line; std::getline(manual, line);) {
    for (std::sregex_iterator at(line.begin(), line.end(), claim), end; at != end; ++at, ++claims) {
      const std::smatch& match = *at;
      if (match[2] == "→") {
        EXPECT_EQ(answer_key(match[1]), std::regex_replace(match.str(3), std::regex("⇥"), "\t"));
      } else {
        EXPECT_EQ(are_one_answer(match[1], match[3]), match[2] == "=") << match[0] << match[3];
      }
    }
  }
  EXPECT_GT(claims, 100);
}

TEST(AnswerKeys, OrderedMatchingKeepsEveryListInOrder) {
  for (const auto& [a, b] : {std::pair{"1, 2, 3", "3, 2, 1"},
                             {"\\{1, 2\\}", "\\{2, 1\\}"},
                             {"x = 1, y = 2", "y = 2, x = 1"}}) {
    EXPECT_TRUE(are_one_answer(a, b)) << a;
    EXPECT_FALSE(are_one_answer(a, b, TACT_MATCH_ORDERED)) << a;
  }
  EXPECT_TRUE(are_one_answer("3, 1/2, 2", "3,0.5,2", TACT_MATCH_ORDERED));
  EXPECT_TRUE(are_one_answer("3, 1, 2", "3,1,2", TACT_MATCH_ORDERED));
}

TEST(AnswerKeys, ExactMatchingKeepsTheBytes) {
  for (const char* answer : {"0.50", " B ", "??", "a\tb", "\\boxed{}"}) {
    EXPECT_EQ(answer_key(answer, TACT_MATCH_EXACT), answer);
  }
  EXPECT_EQ(answer_key(" \t\n", TACT_MATCH_EXACT), "");
}

TEST(AnswerKeys, NulIsAnOrdinaryCharacter) {
  using namespace std::string_literals;
  EXPECT_TRUE(are_one_answer("É\0b"s, "é\0B"s));
  EXPECT_FALSE(are_one_answer("é\0b"s, "é\0c"s));
  EXPECT_FALSE(are_one_answer("5\0"s, "5"));
}

// A box makes an answer miss the shortcut for numbers, fractions, words and linear forms.
TEST(AnswerKeys, TheShortcutAgreesWithTheGrammar) {
  std::vector<std::string> plain = {
      "pi", "Inf", "seven", "First",  "sin",    "alpha", "the",     "May",         "USD",
      "Aa", "and", "-0",    "-0.000", "answer", "Co",    "1/65536", "99999/65536", "-99999/99998"};
  std::mt19937 random(1);
  const auto draw = [&](std::string_view alphabet, unsigned longest) {
    std::string text(1 + random() % longest, ' ');
    for (char& c : text) c = alphabet[random() % alphabet.size()];
    return text;
  };
  const auto joined = [](std::initializer_list<std::string_view> parts) {
    std::string whole;
    for (const std::string_view part : parts) whole += part;
    return whole;
  };
  for (int i = 0; i < 3000; ++i) {
    const std::string integer = (i % 2 == 0 ? "-" : "") + draw("0012359", 12);
    plain.insert(plain.end(), {integer, integer + "." + draw("00125", 10), draw("aAeinopItwx", 4)});
    const std::string above = draw("0123456789", 6);
    const std::string below = draw("01245", 6);
    const std::string sign = i % 3 == 0 ? "-" : "";
    const std::string term = draw("0123", 2).substr(i % 2) + draw("abcdefghijklmnopqrstuvwxyz", 1);
    plain.insert(plain.end(), {joined({sign, above, "/", below}),
                               joined({sign, "\\frac{", above, "}{", below, "}"}),
                               term + draw("+- ", 3) + draw("0129", 3), draw("012/-+.xe ", 6)});
  }
  std::vector<std::string> boxed;
  boxed.reserve(plain.size());
  for (const std::string& answer : plain) boxed.push_back("\\boxed{" + answer + "}");
  const std::vector<std::string> expected = answer_keys(boxed);
  const std::vector<std::string> actual = answer_keys(plain);
  for (std::size_t i = 0; i < plain.size(); ++i) ASSERT_EQ(actual[i], expected[i]) << plain[i];
}

// A random expression in two notations, with its value in floating point at a fixed x.
struct DrawnFormula {
  std::string latex;
  std::string ascii;
  std::complex<double> value;
};

DrawnFormula draw_formula(std::mt19937& random, int depth) {
  static const std::vector<DrawnFormula> leaves = {
      {"2", "2", 2},
      {"3", "3", 3},
      {"0.5", "(1/2)", 0.5},
      {"x", "x", 0.7310585786},
      {"i", "i", {0, 1}},
      {"\\pi", "pi", std::acos(-1.0)},
      {"\\sqrt{2}", "√2", std::sqrt(2.0)},
      {"\\sqrt{12}", "sqrt(12)", std::sqrt(12.0)},
      {"\\sqrt[3]{4}", "(4^(1/3))", std::cbrt(4.0)},
      {"{2^{x+1}}", "(2^(1+x))", std::pow(2, 1.7310585786)}};
  if (depth == 0 || random() % 5 == 0) return leaves[random() % leaves.size()];
  const DrawnFormula a = draw_formula(random, depth - 1);
  const DrawnFormula b = draw_formula(random, depth - 1);
  const auto operation = random() % 5;
  if (operation == 0) {
    return {"(" + a.latex + "+" + b.latex + ")", "(" + b.ascii + " + " + a.ascii + ")",
            a.value + b.value};
  }
  if (operation == 1) {
    return {"(-" + b.latex + "+" + a.latex + ")", "(" + a.ascii + " + (-" + b.ascii + "))",
            a.value - b.value};
  }
  if (operation == 2 && std::abs(b.value) > 1e-3) {
    return {"\\frac{" + a.latex + "}{" + b.latex + "}", "((" + a.ascii + ")/(" + b.ascii + "))",
            a.value / b.value};
  }
  if (operation == 3) {
    return {"{(" + a.latex + ")^2}", "(" + a.ascii + "*" + a.ascii + ")", a.value * a.value};
  }
  return {"(" + a.latex + "\\cdot " + b.latex + ")", "(" + b.ascii + "*" + a.ascii + ")",
          a.value * b.value};
}

TEST(AnswerKeys, AreSharedByNotationsAndOnlyByEqualValues) {
  std::mt19937 random(2);
  std::map<std::string, DrawnFormula> first_with_key;
  int merges = 0;
  for (int i = 0; i < 5000; ++i) {
    const DrawnFormula formula = draw_formula(random, 2 + i % 2);
    const std::vector<std::string> keys = answer_keys(std::vector{formula.latex, formula.ascii});
    ASSERT_EQ(keys[0], keys[1]) << formula.latex << " and " << formula.ascii;
    const DrawnFormula& first = first_with_key.emplace(keys[0], formula).first->second;
    ASSERT_LT(std::abs(first.value - formula.value), 1e-8 * (1 + std::abs(first.value)))
        << first.latex << " and " << formula.latex;
    merges += first.latex != formula.latex ? 1 : 0;
  }
  EXPECT_GT(merges, 500);
}

TEST(AnswerKeys, PastALimitAnAnswerIsText) {
  const std::vector<std::string> answers = {
      text_repeated("9^", 900) + "9",
      text_repeated("{", 10'000) + "1" + text_repeated("}", 10'000),
      text_repeated("\\frac{1}{", 100) + "2" + text_repeated("}", 100),
      text_repeated("1+", 1'000) + "1",
      text_repeated("7", 1'500),
      "(a+b+c+d)^16",
      "1e99999999999999999999"};
  for (const std::string& answer : answers) EXPECT_EQ(answer_key(answer), answer);
  EXPECT_EQ(answer_key(text_repeated("1+", 999) + "1"), "1000");
}

TEST(AnswerKeys, HugePowersStayUnevaluated) {
  EXPECT_TRUE(are_one_answer("9^{9^{9^9}}", "9**(9**387420489)"));
  EXPECT_TRUE(are_one_answer("(a+b+c+d)^{50}", "(d + c + b + a)^50"));
  EXPECT_FALSE(are_one_answer("2^{99999999999999999999}", "2^{99999999999999999998}"));
}

// Each of these would take minutes if any pass over it were quadratic.
TEST(AnswerKeys, LongAnswersAreReadToTheEnd) {
  for (const char* part : {"word ", "$a ", "**a ", "\\text{", "( x ", "\u0301\u0316", "\"", "²",
                           "B, ", "U.", "H_2", "abc,"}) {
    const std::string body = text_repeated(part, 200'000);
    EXPECT_NE(answer_key("A. " + body + "1"), answer_key("A. " + body + "2")) << part;
  }
}

#ifndef TACT_SANITIZED  // which makes frames several times larger
TEST(AnswerKeys, TheDeepestNestingFitsASmallStack) {
  std::vector<std::string> answers;
  for (const auto& [open, close] :
       {std::pair{"\\{1, x = ", "\\}"}, {"(1, ", ")"}, {"\\frac{1}{", "}"}}) {
    answers.push_back(text_repeated(open, 23) + text_repeated("\\sin ", 22) + "2" +
                      text_repeated(close, 23));
  }
  const std::vector<std::string> expected = answer_keys(answers);
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  ASSERT_EQ(pthread_attr_setstacksize(&attributes, 128 * 1024), 0);
  const auto replace_by_keys = [](void* data) -> void* {
    auto& texts = *static_cast<std::vector<std::string>*>(data);
    texts = answer_keys(texts);
    return nullptr;
  };
  pthread_t thread{};
  ASSERT_EQ(pthread_create(&thread, &attributes, replace_by_keys, &answers), 0);
  pthread_join(thread, nullptr);
  pthread_attr_destroy(&attributes);
  EXPECT_EQ(answers, expected);
}
#endif

TEST(AnswerKeys, AUnitJoinsOnlyItsOneName) {
  const auto votes = [](const std::vector<std::string>& answers) {
    return vote(questions({.answers = answers}), {}).at(0).votes;
  };
  EXPECT_EQ(votes({"x = 5 cm", "5 cm", "5"}), 3);
  EXPECT_EQ(votes({"x = 5 cm", "y = 5 cm", "5 cm", "5"}), 1);
}

// Of 119 questions. A tie counts as a fair draw among the tied answers.
TEST(AnswerKeys, GiveMajorityItsDueOnRealAnswers) {
  for (const auto& [name, right] :
       {std::pair{"haiku_math5_direct.csv", 111}, {"haiku_math5.csv", 113}}) {
    const auto path = data_path(name);
    if (!path) GTEST_SKIP() << "TACT_DATA does not hold " << name;
    EXPECT_GE(fit(samples_of(read_csv(*path))).at("right_by_majority").get<double>(), right)
        << name;
  }
}

// So many spellings that the reader clears the early ones, while `1/2` and `0.5` keep coming.
TEST(ManyAnswers, StillMergeWithinEachQuestion) {
  constexpr int questions = 20'000;
  Samples samples;
  for (int i = 0; i < questions; ++i) {
    const std::string own = std::to_string(i + 7);
    samples.add({.answers = std::vector<std::string>{"1/2", own + "/" + std::to_string(2 * (i + 7)),
                                                     own, own + "1.5", "0.5"},
                 .gold = {"2/4"}});
  }
  for (const Column& answers : {samples.answer, samples.answer.as_factor()}) {
    samples.answer = answers;
    const Decisions decisions = vote(samples);
    EXPECT_EQ(std::ranges::count(decisions, 3, &Decision::votes), questions);
    EXPECT_EQ(fit(samples)["right_by_majority"], questions);
  }
}

}  // namespace
}  // namespace tact::test

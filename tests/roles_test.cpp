#include <gmock/gmock.h>

#include "support/api.hpp"

namespace tact::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Json reply_to(const std::string& request) {
  return Json::parse(bytes_from([&](tact_buffer* json, tact_error* error) {
    return tact_choose_columns(request.data(), std::ssize(request), json, error);
  }));
}

struct Header {
  std::vector<std::string> columns;  // after "question"
  const char* chosen = "{}";
  const char* purpose = "fit";
  std::string model{};
  bool stated = true;

  [[nodiscard]] Json reply() const {
    Json request{{"purpose", purpose},
                 {"columns", columns},
                 {"chosen", Json::parse(chosen)},
                 {"stated", stated}};
    request["columns"].push_back("question");
    if (!model.empty()) request["model"] = model;
    return reply_to(request.dump());
  }

  // "role=column" for each but the question, or "role<column" if it is extracted from that.
  [[nodiscard]] std::string roles() const {
    const Json plan = reply();
    std::string shown;
    for (const Json& column : plan["columns"]) {
      if (column["role"] == "question") continue;
      const int index = column["index"];
      shown += (shown.empty() ? "" : " ") + column["role"].get<std::string>() +
               (column["extracted"] == true ? "<" : "=") + (index < 0 ? "given" : columns[index]);
    }
    return shown;
  }

  [[nodiscard]] std::vector<std::string> notes() const { return reply()["notes"]; }

  [[nodiscard]] Failure failure() const {
    return outcome([&] { static_cast<void>(reply()); });
  }
};

std::string model_fitted_on(const std::vector<std::string>& confidences, const Json& group = {}) {
  Json model = fit(simulate({.questions = 20}), {.rule = "majority"});
  const Json scale = model["confidences"][0];
  model["confidences"].clear();
  for (const std::string& name : confidences) {
    model["confidences"].emplace_back(scale)["name"] = name;
  }
  model["group_column"] = group;
  return model.dump();
}

TEST(Roles, TheHeadersExample) {
  EXPECT_EQ(
      reply_to(R"({"purpose": "fit", "columns": ["id", "Answer"], "chosen": {"question": "id"}})"),
      Json::parse(R"({"columns": [
          {"role": "question", "name": "id", "index": 0, "extracted": false},
          {"role": "answer", "name": "answer", "index": 1, "extracted": false}], "notes": []})"));
}

TEST(Roles, EachPurposeReadsWhatItCanUse) {
  Header all{{"source", "group", "correct", "gold", "confidence", "text", "answer", "other"}};
  EXPECT_EQ(all.roles(),
            "answer=answer text=text confidence=confidence gold=gold correct=correct group=group "
            "source=source");
  all.purpose = "vote";
  EXPECT_EQ(all.roles(), "answer=answer confidence=confidence gold=gold correct=correct");
  all.purpose = "majority";
  EXPECT_EQ(all.roles(), "answer=answer gold=gold correct=correct");
  all.purpose = "copies";
  EXPECT_EQ(all.roles(), "text=text");
}

TEST(Roles, NamesMatchExactlyOrElseInAnyCaseAndPadding) {
  EXPECT_EQ((Header{{" ANSWER\t", "Gold", "gold"}}.roles()), "answer= ANSWER\t gold=gold");
  const Failure twice = Header{{"Answer", "ANSWER"}}.failure();
  EXPECT_EQ(twice.status, "invalid_data");
  EXPECT_STREQ(twice.what(), "2 columns are named \"answer\"");
}

TEST(Roles, AColumnThatIsNamedIsNotAlsoADefault) {
  EXPECT_EQ((Header{{"text", "Answer"}, R"({"gold": "Answer"})", "majority"}.roles()),
            "answer<text gold=Answer");
  EXPECT_EQ((Header{{"answer", "source"}, "{}", "fit", model_fitted_on({}, "source")}.roles()),
            "answer=answer group=source");
}

TEST(Roles, AChoiceDisplacesItsStandIn) {
  const std::vector<std::string> columns{"answer", "gold", "correct", "text", "copy"};
  EXPECT_EQ((Header{columns, R"({"gold": true})"}.roles()), "answer=answer gold=given copy=copy");
  EXPECT_EQ((Header{columns, R"({"correct": "correct", "text": "text"})"}.roles()),
            "answer=answer text=text correct=correct");
  EXPECT_EQ((Header{columns, R"({"gold": false, "answer": "", "text": "text"})"}.roles()),
            "answer<text confidence<text correct=correct copy=copy");
}

TEST(Roles, AStatedConfidenceStandsOnlyForTheColumnConfidence) {
  const Header other{{"text"}, "{}", "vote", model_fitted_on({"p"})};
  EXPECT_EQ(other.roles(), "answer<text");
  EXPECT_THAT(other.notes(), ElementsAre(HasSubstr("no column \"p\"")));
  Header both{{"text", "p"}, "{}", "vote", model_fitted_on({"p", "confidence"})};
  EXPECT_EQ(both.roles(), "answer<text confidence=p confidence<text");
  EXPECT_THAT(both.notes(), IsEmpty());
  both.stated = false;
  EXPECT_THAT(both.notes(), ElementsAre(HasSubstr("no column \"confidence\"")));
}

TEST(Roles, BesideAnswersAStatedConfidenceMustBeAskedFor) {
  Header header{{"answer", "text"}, "{}", "vote"};
  EXPECT_EQ(header.roles(), "answer=answer");
  EXPECT_THAT(header.notes(), ElementsAre(HasSubstr("gamma has no confidence")));
  header.chosen = R"({"confidence": ["confidence"]})";
  EXPECT_EQ(header.roles(), "answer=answer confidence<text");
}

TEST(Roles, ALogprobComesBeforeAStatedConfidence) {
  EXPECT_EQ((Header{{"text", "logprob-mean"}, "{}", "vote"}.roles()),
            "answer<text confidence=logprob-mean");
  EXPECT_EQ((Header{{"text", "logprob-mean", "confidence"}, "{}", "vote"}.roles()),
            "answer<text confidence=confidence");
}

TEST(Roles, EachAbsentColumnOfAModelHasANoteUnlessItIsDeclined) {
  Header header{{"answer", "b"}, "{}", "vote", model_fitted_on({"a", "b"}, "topic")};
  EXPECT_THAT(header.notes(),
              ElementsAre(HasSubstr("column \"a\""), HasSubstr("column \"topic\"")));
  header.chosen = R"({"confidence": [], "group": false})";
  EXPECT_THAT(header.notes(), IsEmpty());
}

TEST(Roles, UnknownColumnsGiveAllThatMayBeRead) {
  const Json plan = reply_to(R"({"purpose": "vote", "chosen": {"correct": "ok"}})");
  std::vector<std::string> names;
  for (const Json& column : plan["columns"]) names.push_back(column["name"]);
  EXPECT_THAT(names, ElementsAre("question", "answer", "text", "confidence", "logprob-mean", "ok"));
}

TEST(Roles, WhatIsRequiredOrChosenMustExist) {
  const Failure absent = Header{{"answer"}, R"({"source": "model"})"}.failure();
  EXPECT_EQ(absent.status, "invalid_data");
  EXPECT_STREQ(absent.what(), R"(there is no column "model" among "answer", "question")");
  EXPECT_THAT(Header{{"reply"}}.failure().what(), HasSubstr("no column \"answer\""));
  EXPECT_THAT(outcome([] { reply_to(R"({"purpose": "fit", "columns": ["answer"]})"); }).what(),
              HasSubstr("no column \"question\""));
}

TEST(Roles, BadRequestsAreRefused) {
  for (const char* request :
       {"", "[]", "{}", R"({"purpose": "guess"})", R"({"purpose": "fit", "columns": [1]})",
        R"({"purpose": "fit", "colums": []})", R"({"purpose": "fit", "chosen": {"glod": "a"}})",
        R"({"purpose": "fit", "chosen": {"gold": ["a", "b"]}})",
        R"({"purpose":"fit","model":1})"}) {
    EXPECT_EQ(outcome([&] { reply_to(request); }).status, "invalid_argument") << request;
  }
  EXPECT_EQ((Header{{"answer"}, "{}", "vote", "{}"}.failure().status), "invalid_model");
}

TEST(Options, ReservedMustBeZero) {
  tact_options options = Options{}.view();
  options.reserved = 1;
  tact_buffer state{};
  EXPECT_EQ(tact_online_start(&options, &state, nullptr), TACT_INVALID_ARGUMENT);
}

}  // namespace
}  // namespace tact::test

// Concurrent calls, the library's own threads, and progress. `./dev test threads` adds TSan.
#include <gtest/gtest.h>

#include <thread>

#include "support/api.hpp"
#include "support/calls.hpp"
#include "support/drawn.hpp"

namespace tact::test {
namespace {

TEST(Threads, CallsMayShareEveryInput) {
  const std::vector<ApiCall> calls =
      every_call(drawn_with_text({.questions = 25, .max_samples = 8}));
  const auto run_all = [&](std::vector<std::string>& results) {
    Outputs out;
    for (const ApiCall& call : calls) {
      out.reset(call.needed());
      EXPECT_EQ(call.run(out, nullptr), TACT_OK) << call.name;
      results.push_back(out.contents());
    }
  };
  std::vector<std::vector<std::string>> results(3);
  {
    const std::jthread first(run_all, std::ref(results[0]));
    const std::jthread second(run_all, std::ref(results[1]));
  }
  run_all(results[2]);
  for (size_t i = 0; i < calls.size(); ++i) {
    EXPECT_TRUE(results[0][i] == results[2][i] && results[1][i] == results[2][i]) << calls[i].name;
  }
}

TEST(Threads, TheirNumberChangesNoBit) {
  const Samples table = drawn({.questions = 5200, .max_samples = 80});
  const std::string model = load(fit(drawn({})));
  for (const Samples& samples : {table.as_batch(), spelt(table)}) {
    for (Options options : {Options{.gamma = 1.5}, Options{.model = model}}) {
      const Decisions expected = vote(samples, options);
      options.threads = options.gamma ? 2 : 7;
      EXPECT_TRUE(vote(samples, options) == expected);
    }
  }
  EXPECT_EQ(fit(table, {.threads = 3}), fit(table));
}

struct Watcher {
  int cancel_at = -1;
  int calls = 0;
  std::thread::id thread = std::this_thread::get_id();

  static int32_t told(void* context, int64_t done, int64_t total) {
    auto& self = *static_cast<Watcher*>(context);
    EXPECT_EQ(std::this_thread::get_id(), self.thread);
    EXPECT_TRUE(0 <= done && done <= total) << done << " of " << total;
    return self.calls++ == self.cancel_at;
  }
};

// Cancels a call at its first report, in the middle and at its last.
void expect_cancellable(const std::function<int32_t(const tact_options*)>& call) {
  const auto watched = [&](Watcher& watcher) {
    tact_options options = Options{.budget = 15, .threads = 2}.view();
    options.progress = Watcher::told;
    options.progress_context = &watcher;
    return call(&options);
  };
  Watcher whole;
  ASSERT_EQ(watched(whole), TACT_OK);
  ASSERT_GT(whole.calls, 0);
  for (const int at : {0, whole.calls / 2, whole.calls - 1}) {
    Watcher watcher{.cancel_at = at};
    const int32_t status = watched(watcher);
    // How often threads are reported on depends on their timing.
    EXPECT_EQ(status, watcher.calls > at ? TACT_CANCELLED : TACT_OK);
    EXPECT_LE(watcher.calls, at + 1);
  }
}

class Cancelling : public testing::Test {
 protected:
  std::string room = std::string(size_t{1} << 22, '\0');
  tact_buffer buffer{room.data(), std::ssize(room)};
  tact_decisions decisions{.size = sizeof decisions, .capacity = 1 << 20};
};

TEST_F(Cancelling, VoteAndReplay) {
  const Samples samples = simulate({.questions = 14000});
  const View view(samples);
  expect_cancellable([&](auto* how) { return tact_vote(view, how, &decisions, nullptr, nullptr); });
  expect_cancellable([&](auto* how) { return tact_replay(view, how, &decisions, nullptr); });
}

TEST_F(Cancelling, FitAndCompare) {
  const Samples samples = simulate({.questions = 40, .samples = 4});
  const View view(samples);
  expect_cancellable([&](auto* how) { return tact_fit(view, how, &buffer, nullptr); });
  expect_cancellable([&](auto* how) { return tact_compare(view, how, &buffer, nullptr); });
}

TEST_F(Cancelling, OnlineUpdate) {
  const Samples samples = simulate({.questions = 300, .samples = 4});
  const std::string state = Online::start().state;
  expect_cancellable([&](auto* how) {
    return tact_online_update(state.data(), std::ssize(state), View(samples), how, nullptr, &buffer,
                              nullptr);
  });
}

TEST_F(Cancelling, Copies) {
  const Samples samples = drawn_with_text({.questions = 2000});
  Rows first(samples.rows());
  expect_cancellable([&](auto* how) {
    return tact_copies(View(samples), how, first.data(), samples.rows(), nullptr);
  });
}

}  // namespace
}  // namespace tact::test

// Counts the library's allocations, and makes them fail.
#include <execinfo.h>
#include <gtest/gtest.h>

#include <array>
#include <atomic>
#include <cstdlib>
#include <new>
#include <unordered_set>
#include <utility>

#include "support/api.hpp"
#include "support/calls.hpp"
#include "support/drawn.hpp"

namespace {

constexpr int64_t kNever = std::numeric_limits<int64_t>::max();
std::atomic<int64_t> allocations = 0;
std::atomic<int64_t> live_blocks = 0;
std::atomic<int64_t> first_failure = kNever;
std::atomic<int64_t> last_failure = kNever;

// While this is set, each allocation of the thread notes a hash of its call stack there.
thread_local std::vector<size_t>* stacks = nullptr;

void note_stack() {
  std::array<void*, 48> frames{};
  backtrace(frames.data(), frames.size());
  const size_t hash =
      std::hash<std::string_view>()({reinterpret_cast<const char*>(frames.data()), sizeof frames});
  std::vector<size_t>* noted = std::exchange(stacks, nullptr);
  noted->push_back(hash);
  stacks = noted;
}

void* try_allocate(size_t size, std::align_val_t alignment = std::align_val_t{16}) noexcept {
  const int64_t number = allocations++;
  void* block = nullptr;
  if (stacks != nullptr) note_stack();
  if (number >= first_failure && number <= last_failure) return nullptr;
  if (posix_memalign(&block, std::max<size_t>(static_cast<size_t>(alignment), 16), size) != 0) {
    return nullptr;
  }
  ++live_blocks;
  return block;
}

void* or_throw(void* block) { return block != nullptr ? block : throw std::bad_alloc(); }

void release(void* block) noexcept {
  live_blocks -= block != nullptr;
  std::free(block);
}

}  // namespace

// Every form, since a sanitizer would supply its own for those that are left out.
#define TACT_REPLACE(NEW, DELETE)                                                           \
  void* operator NEW(size_t n) { return or_throw(try_allocate(n)); }                        \
  void* operator NEW(size_t n, std::align_val_t a) { return or_throw(try_allocate(n, a)); } \
  void* operator NEW(size_t n, const std::nothrow_t&) noexcept { return try_allocate(n); }  \
  void operator DELETE(void* block) noexcept { release(block); }                            \
  void operator DELETE(void* block, size_t) noexcept { release(block); }                    \
  void operator DELETE(void* block, std::align_val_t) noexcept { release(block); }          \
  void operator DELETE(void* block, size_t, std::align_val_t) noexcept { release(block); }
TACT_REPLACE(new, delete)
TACT_REPLACE(new[], delete[])

namespace tact::test {
namespace {

// Fails a call's first allocation from each distinct call stack: that one alone, or it and all that
// follow.
void fail_each_allocation(const ApiCall& call, bool stays_exhausted) {
  SCOPED_TRACE(call.name);
  Outputs out;
  const int64_t capacity = call.needed();
  out.reset(capacity);
  std::vector<size_t> noted;
  stacks = &noted;
  const int32_t first_status = call.run(out, nullptr);
  stacks = nullptr;
  ASSERT_EQ(first_status, TACT_OK);
  const std::string expected = out.contents();

  std::unordered_set<size_t> tried;
  for (int64_t n = 0; n < std::ssize(noted); ++n) {
    if (!tried.insert(noted[n]).second) continue;
    out.reset(capacity);
    tact_error error{};
    const int64_t live = live_blocks;
    last_failure = stays_exhausted ? kNever : allocations + n;
    first_failure = allocations + n;
    const int32_t status = call.run(out, &error);
    first_failure = kNever;
    ASSERT_EQ(live_blocks, live) << "allocation " << n;
    if (status == TACT_OK) {
      ASSERT_TRUE(out.contents() == expected) << "allocation " << n << " changed the result";
    } else {
      ASSERT_EQ(status, TACT_OUT_OF_MEMORY) << "allocation " << n << ": " << error.message;
    }
  }
}

TEST(Allocation, AFailureAtAnyPointIsAStatusAndLeaksNothing) {
  for (const ApiCall& call : every_call(drawn_with_text({.questions = 10, .max_samples = 3}))) {
    fail_each_allocation(call, false);
    if (!kSanitized) fail_each_allocation(call, true);
  }
}

TEST(Allocation, AFailureWhileStartingThreadsIsAStatus) {
  const Samples batch = simulate({.questions = 14000}).as_batch();
  const View view(batch);
  const tact_options options = Options{.gamma = 1, .threads = 3}.view();
  const ApiCall call{"vote on threads", [&](Outputs& out, tact_error* error) {
                       tact_decisions decisions{.size = sizeof decisions,
                                                .capacity = out.capacity,
                                                .share = out.array<double>(out.capacity)};
                       const int32_t status = tact_vote(view, &options, &decisions, nullptr, error);
                       out.needed = decisions.count;
                       return status;
                     }};
  fail_each_allocation(call, false);
}

TEST(Allocation, OneQuestionOfCodesAllocatesNothing) {
  const Samples fitted = simulate({.kappa = 0.1, .questions = 300, .samples = 16});
  for (const char* rule : {"auto", "tact", "ranks", "values"}) {
    const Options by_model{.model = load(fit(fitted, {.rule = rule})), .budget = 100};
    const tact_options options = by_model.view();
    for (const int samples : {16, 64}) {
      Samples question = simulate({.questions = 1, .samples = samples, .seed = 5});
      question.question = question.gold = {};
      const View view(question);
      double probability = kNaN;
      int32_t more = -1;
      tact_decisions decisions{
          .size = sizeof decisions, .capacity = 1, .probability = &probability};

      const int64_t before = allocations;
      const int32_t voted = tact_vote(view, &options, &decisions, nullptr, nullptr);
      const int32_t stopped = tact_stop(view, &options, &decisions, &more, nullptr);
      const int64_t made = allocations - before;

      EXPECT_EQ(made, 0) << rule << ' ' << samples;
      EXPECT_EQ(voted, TACT_OK);
      EXPECT_EQ(stopped, TACT_OK);
      EXPECT_GT(probability, 0);
      EXPECT_GE(more, 0);
    }
  }
}

}  // namespace
}  // namespace tact::test

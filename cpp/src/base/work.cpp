#include "base/work.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace tact {

void share_tasks(std::int64_t count, std::int32_t threads, const Progress& progress,
                 const std::function<Worker()>& make_worker) {
  std::atomic<std::int64_t> next = 0;
  std::mutex failure_lock;
  std::exception_ptr failure;
  std::int64_t failed_task = 0;

  const auto work = [&](const Progress& reporter) {
    std::int64_t task = 0;
    try {
      const Worker worker = make_worker();
      while ((task = next++) < count) {
        reporter.report(task, count);
        worker(task);
      }
    } catch (...) {
      next = count;
      const std::scoped_lock lock(failure_lock);
      if (!failure || task < failed_task) {
        failure = std::current_exception();
        failed_task = task;
      }
    }
  };

  {
    constexpr std::int64_t tasks_worth_a_thread = 4;
    std::vector<std::jthread> others;
    try {
      while (std::ssize(others) + 1 <
             std::min<std::int64_t>(threads, count / tasks_worth_a_thread)) {
        others.emplace_back(work, Progress{});
      }
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): fewer threads will do
    }
    work(progress);
  }
  if (failure) std::rethrow_exception(failure);
  progress.report(count, count);
}

}  // namespace tact

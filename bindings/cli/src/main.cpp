#include <csignal>
#include <exception>
#include <new>

#include "arguments.hpp"
#include "failure.hpp"
#include "files.hpp"
#include "terminal.hpp"

namespace tact::cli {
namespace {

void refuse_to_overwrite_inputs(const Arguments& arguments) {
  const std::vector<std::string> paths{arguments.output, arguments.save_model, arguments.state,
                                       arguments.file,   arguments.gold_file,  arguments.model};
  constexpr std::size_t kWritten = 3;
  for (std::size_t written = 0; written < kWritten; ++written) {
    for (std::size_t other = written + 1; other < paths.size(); ++other) {
      if (!is_same_file(paths[written], paths[other])) continue;
      throw UsageError(paths[written] + " is named twice, and would be overwritten");
    }
  }
}

int run(std::vector<std::string> words) {
  try {
    const Arguments arguments = parse_command_line(std::move(words));
    refuse_to_overwrite_inputs(arguments);
    if (arguments.run != nullptr) arguments.run(arguments);
    return 0;
  } catch (const UsageError& error) {
    print_error(error.what());
    return 2;
  } catch (const std::bad_alloc&) {
    print_error("out of memory");
  } catch (const std::exception& error) {
    print_error(error.what());
  }
  return 1;
}

}  // namespace
}  // namespace tact::cli

int main(int argc, char** argv) {
  std::signal(SIGPIPE, SIG_DFL);  // end quietly under `| head`, even if the parent ignores this
  std::signal(SIGXFSZ, SIG_IGN);  // get a write error, and so the chance to clean up
  return tact::cli::run({argv + 1, argv + argc});
}

// Every call of the C API that has an output, for the tests of the rules that they all share.
#pragma once

#include <functional>

#include "support/samples.hpp"

namespace tact::test {

// Hands out arrays with a guard after each, and allocates nothing while it does.
class Outputs {
 public:
  int64_t capacity = 0;  // of the output under test
  int64_t needed = 0;    // what the call reports that it needs

  void reset(int64_t new_capacity);
  bool guards_are_intact() const;
  std::string contents() const { return bytes_.substr(0, used_); }

  template <class T>
  T* array(int64_t count) {
    return static_cast<T*>(take(count * sizeof(T)));
  }

 private:
  void* take(size_t size);

  static constexpr char kUnwritten = '\x5a';
  static constexpr size_t kGuardBytes = 64;
  std::string bytes_ = std::string(size_t{1} << 21, kUnwritten);
  size_t used_ = 0;
  std::vector<size_t> guards_ = std::vector<size_t>(32);
};

struct ApiCall {
  std::string name;
  std::function<int32_t(Outputs&, tact_error*)> run;

  // The capacity with which it succeeds.
  int64_t needed() const;
};

// The calls, on one table of text. They keep their own copy of it.
std::vector<ApiCall> every_call(const Samples& table);

}  // namespace tact::test

#include "base/limits.hpp"

#include "base/error.hpp"

namespace tact::limits {

void refuse(std::int64_t count, std::int64_t limit, std::string_view what) {
  throw Error(Fault::limit, "too many " + std::string(what) + ": " + std::to_string(count) +
                                ", and the limit is " + std::to_string(limit));
}

}  // namespace tact::limits

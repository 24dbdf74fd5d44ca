// Written by scripts/core_stubs.sh. Do not edit.

// A fused multiply-add would change the bits from one processor to the next.
#if defined(__clang__)
#pragma clang fp contract(off)
#else
#pragma GCC optimize("fp-contract=off")
#endif

#include "../../../../cpp/src/base/bulk.cpp"
#include "../../../../cpp/src/base/distributions.cpp"
#include "../../../../cpp/src/base/hash.cpp"
#include "../../../../cpp/src/base/limits.cpp"
#include "../../../../cpp/src/base/normal.cpp"
#include "../../../../cpp/src/base/words.cpp"
#include "../../../../cpp/src/base/work.cpp"

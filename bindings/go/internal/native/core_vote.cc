// Written by scripts/core_stubs.sh. Do not edit.

// A fused multiply-add would change the bits from one processor to the next.
#if defined(__clang__)
#pragma clang fp contract(off)
#else
#pragma GCC optimize("fp-contract=off")
#endif

#include "../../../../cpp/src/vote/probability.cpp"
#include "../../../../cpp/src/vote/stopping.cpp"
#include "../../../../cpp/src/vote/tally.cpp"
#include "../../../../cpp/src/vote/terms.cpp"

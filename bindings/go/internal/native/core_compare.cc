// Written by scripts/core_stubs.sh. Do not edit.

// A fused multiply-add would change the bits from one processor to the next.
#if defined(__clang__)
#pragma clang fp contract(off)
#else
#pragma GCC optimize("fp-contract=off")
#endif

#include "../../../../cpp/src/compare/baselines.cpp"
#include "../../../../cpp/src/compare/compare.cpp"
#include "../../../../cpp/src/compare/outcomes.cpp"
#include "../../../../cpp/src/compare/probability_trial.cpp"
#include "../../../../cpp/src/compare/sampling_trial.cpp"

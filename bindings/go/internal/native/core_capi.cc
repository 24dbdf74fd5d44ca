// Written by scripts/core_stubs.sh. Do not edit.

// A fused multiply-add would change the bits from one processor to the next.
#if defined(__clang__)
#pragma clang fp contract(off)
#else
#pragma GCC optimize("fp-contract=off")
#endif

#include "../../../../capi/src/arguments.cpp"
#include "../../../../capi/src/boundary.cpp"
#include "../../../../capi/src/choosing.cpp"
#include "../../../../capi/src/fitting.cpp"
#include "../../../../capi/src/responses.cpp"
#include "../../../../capi/src/simulating.cpp"
#include "../../../../capi/src/voting.cpp"

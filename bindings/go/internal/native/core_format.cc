// Written by scripts/core_stubs.sh. Do not edit.

// A fused multiply-add would change the bits from one processor to the next.
#if defined(__clang__)
#pragma clang fp contract(off)
#else
#pragma GCC optimize("fp-contract=off")
#endif

#include "../../../../cpp/src/format/bounds.cpp"
#include "../../../../cpp/src/format/documents.cpp"
#include "../../../../cpp/src/format/json.cpp"
#include "../../../../cpp/src/format/report.cpp"
#include "../../../../cpp/src/format/state_bytes.cpp"

// Written by scripts/core_stubs.sh. Do not edit.

// A fused multiply-add would change the bits from one processor to the next.
#if defined(__clang__)
#pragma clang fp contract(off)
#else
#pragma GCC optimize("fp-contract=off")
#endif

#include "../../../../cpp/src/fit/agreement.cpp"
#include "../../../../cpp/src/fit/corpus.cpp"
#include "../../../../cpp/src/fit/draw.cpp"
#include "../../../../cpp/src/fit/explain.cpp"
#include "../../../../cpp/src/fit/fit.cpp"
#include "../../../../cpp/src/fit/fitter.cpp"
#include "../../../../cpp/src/fit/groups.cpp"
#include "../../../../cpp/src/fit/label_free.cpp"
#include "../../../../cpp/src/fit/labelled.cpp"
#include "../../../../cpp/src/fit/logit.cpp"
#include "../../../../cpp/src/fit/rehearsal.cpp"
#include "../../../../cpp/src/fit/scales.cpp"
#include "../../../../cpp/src/fit/somers.cpp"
#include "../../../../cpp/src/fit/unlabelled.cpp"
#include "../../../../cpp/src/fit/weights.cpp"

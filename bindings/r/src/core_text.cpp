// Written by scripts/core_stubs.sh. Do not edit.

// A fused multiply-add would change the bits from one processor to the next.
#if defined(__clang__)
#pragma clang fp contract(off)
#else
#pragma GCC optimize("fp-contract=off")
#endif

#include "cpp/src/text/confidence.cpp"
#include "cpp/src/text/copies.cpp"
#include "cpp/src/text/extract.cpp"
#include "cpp/src/text/logprobs.cpp"
#include "cpp/src/text/markup.cpp"
#include "cpp/src/text/option.cpp"
#include "cpp/src/text/prose.cpp"
#include "cpp/src/text/rare_tokens.cpp"
#include "cpp/src/text/reply.cpp"
#include "cpp/src/text/scan.cpp"
#include "cpp/src/text/sentence.cpp"
#include "cpp/src/text/sliced_bitmaps.cpp"
#include "cpp/src/text/statement.cpp"
#include "cpp/src/text/symbols.cpp"
#include "cpp/src/text/unmarked.cpp"

// Written by scripts/core_stubs.sh. Do not edit.

// A fused multiply-add would change the bits from one processor to the next.
#if defined(__clang__)
#pragma clang fp contract(off)
#else
#pragma GCC optimize("fp-contract=off")
#endif

#include "../../../../cpp/src/table/classes.cpp"
#include "../../../../cpp/src/table/index.cpp"
#include "../../../../cpp/src/table/presorted.cpp"
#include "../../../../cpp/src/table/questions.cpp"
#include "../../../../cpp/src/table/reader.cpp"
#include "../../../../cpp/src/table/reader_copies.cpp"
#include "../../../../cpp/src/table/reader_labels.cpp"
#include "../../../../cpp/src/table/reader_spellings.cpp"
#include "../../../../cpp/src/table/roles.cpp"
#include "../../../../cpp/src/table/row_order.cpp"

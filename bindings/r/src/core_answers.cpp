// Written by scripts/core_stubs.sh. Do not edit.

// A fused multiply-add would change the bits from one processor to the next.
#if defined(__clang__)
#pragma clang fp contract(off)
#else
#pragma GCC optimize("fp-contract=off")
#endif

#include "cpp/src/answers/algebra.cpp"
#include "cpp/src/answers/calendar.cpp"
#include "cpp/src/answers/chemistry.cpp"
#include "cpp/src/answers/choice.cpp"
#include "cpp/src/answers/expression.cpp"
#include "cpp/src/answers/formula.cpp"
#include "cpp/src/answers/item.cpp"
#include "cpp/src/answers/key.cpp"
#include "cpp/src/answers/lexer.cpp"
#include "cpp/src/answers/markup.cpp"
#include "cpp/src/answers/numerals.cpp"
#include "cpp/src/answers/prose.cpp"
#include "cpp/src/answers/quantity.cpp"
#include "cpp/src/answers/rational.cpp"
#include "cpp/src/answers/relation.cpp"
#include "cpp/src/answers/restatement.cpp"
#include "cpp/src/answers/shortcut.cpp"
#include "cpp/src/answers/structure.cpp"
#include "cpp/src/answers/sum.cpp"
#include "cpp/src/answers/unicode.cpp"
#include "cpp/src/answers/units.cpp"

#pragma once

#include "arguments.hpp"
#include "read/table.hpp"

namespace tact::cli {

// Each sample's gold answer, from the file that --gold-file names.
Column read_gold_file(const Arguments& arguments, const Column& questions);

// R and spreadsheets write NA where a question has no label. Such a gold answer is taken as absent,
// with a note, unless some sample gives that very answer.
void drop_placeholder_gold(const Arguments& arguments, const Column& answers, Column& gold);

}  // namespace tact::cli

#pragma once

#include "arguments.hpp"

namespace tact::cli {

void run_answers(const Arguments& arguments);
void run_compare(const Arguments& arguments);
void run_fit(const Arguments& arguments);
void run_online(const Arguments& arguments);
void run_report(const Arguments& arguments);
void run_scores(const Arguments& arguments);
void run_simulate(const Arguments& arguments);
void run_stop(const Arguments& arguments);
void run_vote(const Arguments& arguments);

}  // namespace tact::cli

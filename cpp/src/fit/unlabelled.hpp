#pragma once

#include "fit/agreement.hpp"
#include "fit/judgement.hpp"
#include "table/batch.hpp"

namespace tact {

// Small enough that a whole question's confidence cannot outweigh one vote.
inline constexpr double tie_breaking_gamma = 1e-6;

// Our default: trusts agreement with the leader only where the rarer answers confirm its sign.
Judgement judge_by_agreement(const Agreements& agreements, std::size_t groups, bool trust_majority);

// The paper's estimator, which corrects for how often the leader is wrong.
Judgement judge_label_free(const Batch& batch, const Agreements& agreements, std::size_t groups);

// The paper's, with the sign taken from what a few labels measured.
Judgement judge_semi_labelled(const Batch& batch, const Judgement& labelled);

}  // namespace tact

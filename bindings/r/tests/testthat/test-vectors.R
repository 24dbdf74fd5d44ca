# tests/vectors.json, which every language runs.

test_that("scores", {
  for_each_case("scores", function(case, info) {
    scores <- tact_scores(as_doubles(case$confidences))
    expect_equal(scores, as_doubles(case$scores), tolerance = 1e-9, info = info)
  })
})

test_that("votes", {
  for_each_case("votes", function(case, info) {
    expect_rows(run_case(tact_vote, case), case$decisions, info)
  })
})

test_that("stops", {
  for_each_case("stops", function(case, info) {
    expect_equal(run_case(tact_stop, case)$more, unlist(case$more), info = info)
  })
})

test_that("replays", {
  for_each_case("replays", function(case, info) {
    expect_rows(run_case(tact_replay, case), case$decisions, info)
  })
})

test_that("fits", {
  for_each_case("fits", function(case, info) {
    fit <- run_case(tact_fit, case)
    expect_matches(fit, case$model, info)
    if (!is.null(case$groups)) expect_rows(fit$groups, case$groups, info)
    if (!is.null(case$new_samples)) {
      expect_rows(predict(fit, samples_from(case$new_samples)), case$decisions, info)
    }
  })
})

test_that("pass@k", {
  for_each_case("pass_at", function(case, info) {
    curve <- run_case(tact_compare, case)$curve
    expect_gte(nrow(curve), 3)
    expect_rows(curve, case$curve[curve$samples], info)
  })
})

test_that("bad models", {
  for_each_case("bad_models", function(case, info) tact_from_json(case$json))
})

test_that("log-probabilities", {
  for_each_case("logprobs", function(case, info) {
    tokens <- if (is.null(case$top)) as_doubles(case$sampled) else lapply(case$top, as_doubles)
    measured <- sapply(names(case$confidences), tact_logprob_confidence, logprobs = list(tokens))
    expect_matches(measured, case$confidences, info)
  })
})

test_that("copies", {
  for_each_case("copies", function(case, info) {
    expect_equal(tact_copies(as_vector(case$texts)), unlist(case$first_copy) + 1, info = info)
  })
})

test_that("answers that are the same, different or absent", {
  for_each_case("same", function(case, info) {
    expect_matches(tact_vote(unlist(case)), list(votes = length(case)), info)
  })
  for_each_case("different", function(case, info) {
    expect_matches(tact_vote(unlist(case)), list(votes = 1, samples = length(case)), info)
  })
  for_each_case("no_answer", function(case, info) {
    expect_matches(tact_vote(case), list(status = "no_answer"), info)
  })
})

test_that("extraction", {
  for_each_case("extract", function(case, info) {
    expect_matches(tact_extract(case$text), case["answer"], info)
  })
  for_each_case("stated", function(case, info) {
    expect_matches(tact_extract(case$text), case["confidence"], info)
  })
})

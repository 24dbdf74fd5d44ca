test_that("keys are equal where answers are", {
  keys <- tact_answer_keys(c("3/4", "0.75", "0.7", NA, ""))
  expect_identical(match(keys, keys), c(1L, 1L, 3L, 4L, 4L))
  expect_identical(keys[4], NA_character_)
  expect_length(unique(tact_answer_keys(c("3/4", "0.75"), "exact")), 2)
})

test_that("output longer than the first guess comes back whole", {
  long <- strrep("word", 5000)
  expect_match(tact_answer_keys(long, "exact"), long, fixed = TRUE)
})

test_that("extraction keeps a row for each response", {
  expect_identical(
    tact_extract(factor(c("The answer is 12. Confidence: 80%", NA))),
    data.frame(answer = c("12", NA), confidence = c(0.8, NA))
  )
  expect_identical(nrow(tact_extract(character())), 0L)
})

test_that("log-probabilities come as vectors, matrices or lists", {
  sampled <- list(a = c(-1, -3), b = NULL, c = c(NA, -4))
  expect_identical(tact_logprob_confidence(sampled), c(a = -2, b = NA, c = -4))
  top <- list(rbind(c(-1, -3), c(-4, NA)), list(c(-1, -3), -4), NULL, NA)
  expect_identical(tact_logprob_confidence(top, "top-mean"), c(3, 3, NA, NA))
  expect_identical(tact_logprob_confidence(top), c(3, 3, NA, NA))
  expect_error(tact_logprob_confidence(top, "mean"), "shape", class = "tact_invalid_argument")
  expect_error(tact_logprob_confidence(list(-1), "top-mean"), class = "tact_invalid_argument")
  expect_error(tact_logprob_confidence(c(-1, -2)), "list", class = "tact_invalid_argument")
})

test_that("copies are found within each question, and a fit reads either form", {
  samples <- data.frame(id = c(1, 2, 1, 2), text = "Six sevens make forty-two.")
  expect_identical(tact_copies(samples, question = "id"), c(1L, 2L, 1L, 2L))

  echo <- tact_simulate("echo", seed = 1)
  as_text <- transform(echo, copy = NULL, text = strrep(paste0("Reply ", copy, "; "), 20))
  fit <- tact_fit(as_text)
  expect_true(fit$copy_weights)
  expect_identical(predict(fit, as_text), predict(tact_fit(echo), echo))
})

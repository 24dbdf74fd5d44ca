# The library's figures, against R's own.

# One question's Somers' D and its null variance. wilcox.test() gives U, and its normal p-value
# gives back the variance, corrected for ties, that it used.
mann_whitney <- function(question) {
  right <- question$confidence[question$answer == question$gold]
  wrong <- question$confidence[question$answer != question$gold]
  pairs <- length(right) * length(wrong)
  if (pairs == 0) return(NULL)
  test <- wilcox.test(right, wrong, "greater", exact = FALSE)
  u <- unname(test$statistic)
  sd_u <- (u - pairs / 2 - 0.5) / qnorm(test$p.value, lower.tail = FALSE)
  data.frame(pairs, d = 2 * u / pairs - 1, variance = (2 * sd_u / pairs)^2)
}

test_that("scores are standardised normal quantiles of midranks", {
  x <- c(a = 3, b = 1, c = 4, d = 1, e = 5, f = 9, g = 2)
  quantiles <- qnorm(rank(x) / (length(x) + 1))
  centred <- quantiles - mean(quantiles)
  expect_equal(tact_scores(x), centred / sqrt(mean(centred^2)))
})

pooled <- function(tests) weighted.mean(tests$d, tests$pairs)

null_error <- function(tests) sqrt(sum(tests$pairs^2 * tests$variance)) / sum(tests$pairs)

tests_of <- function(samples) do.call(rbind, lapply(split(samples, samples$question), mann_whitney))

test_that("D and its error agree with wilcox.test(), with ties and without", {
  for (digits in c(1, 15)) {
    samples <- tact_simulate(questions = 80, seed = 2)
    samples$confidence <- round(samples$confidence, digits)
    tests <- tests_of(samples)
    n <- nrow(tests)
    left_out <- vapply(seq_len(n), function(i) pooled(tests[-i, ]), 0)
    jackknife <- sqrt((n - 1) / n * sum((left_out - mean(left_out))^2))

    fit <- tact_fit(samples, rule = "tact")
    expect_equal(fit$informative, n)
    expect_equal(fit$somers_d, pooled(tests))
    expect_equal(fit$std_error, max(null_error(tests), jackknife))
  }
})

test_that("where questions are alike, the error is that of the null variance", {
  samples <- data.frame(
    question = rep(1:20, each = 7), answer = c(1, 1, 1, 2, 2, 3, 3), gold = 1,
    confidence = c(0.9, 0.7, 0.5, 0.7, 0.5, 0.5, 0.1)
  )
  expect_equal(tact_fit(samples, rule = "tact")$std_error, null_error(tests_of(samples)))
})

test_that("a weighted vote agrees with plain R", {
  shares <- vapply(split(simulated, simulated$question), function(question) {
    quantiles <- qnorm(rank(question$confidence) / (nrow(question) + 1))
    centred <- quantiles - mean(quantiles)
    weights <- exp(0.7 * centred / sqrt(mean(centred^2)))
    max(tapply(weights, question$answer, sum)) / sum(weights)
  }, 0)
  expect_equal(tact_vote(simulated, gamma = 0.7)$share, unname(shares))
})

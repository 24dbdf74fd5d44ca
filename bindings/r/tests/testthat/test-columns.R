test_that("data frames, tibbles and data.tables give the same plain data frame", {
  skip_if_not_installed("dplyr")
  skip_if_not_installed("data.table")
  expected <- tact_vote(flan_t5, gamma = 1)
  expect_identical(class(expected), "data.frame")
  expect_identical(tact_vote(dplyr::as_tibble(flan_t5), gamma = 1), expected)
  expect_identical(tact_vote(data.table::as.data.table(flan_t5), gamma = 1), expected)
})

test_that("rows may come in any order", {
  withr::local_seed(1)
  shuffled <- flan_t5[sample(nrow(flan_t5)), ]
  decisions <- tact_vote(shuffled, gamma = 1)
  expected <- tact_vote(flan_t5, gamma = 1)
  expect_identical(decisions$question, unique(shuffled$question))
  expect_identical(decisions$answer[match(expected$question, decisions$question)], expected$answer)
})

test_that("questions and answers return in the type that they had", {
  kinds <- list(
    c("b", "a"), c(-1L, 7L), c(2000000000L, 0L), c(-1, 1e5), c(FALSE, TRUE), c(Inf, -Inf),
    factor(c("b", "a")), factor(c("b", "a"), letters), ordered(c("b", "a")),
    as.Date(c("2024-02-29", "2020-01-01")), 2^53 - 1:2, c(1e300, 1e-300)
  )
  for (values in kinds) {
    decisions <- tact_vote(values[c(2, 1, 1, 2, 2, 1)], question = values[c(1, 1, 1, 2, 2, 2)])
    expect_identical(decisions$question, values)
    expect_identical(decisions$answer, values)
    expect_identical(decisions$votes, c(2L, 2L))
  }
})

test_that("gold matches an answer of another type", {
  right <- function(answer, gold, ...) tact_vote(answer, gold = gold, ...)$correct
  for (matching in c("merge", "exact")) {
    expect_true(right(1e5, 100000L, matching = matching))
    expect_true(right("100000", 1e5, matching = matching))
    expect_true(right(0.1 + 0.2, 0.3, matching = matching))
    expect_true(right(-0, 0L, matching = matching))
    expect_true(right(factor("-1"), -1, matching = matching))
    expect_false(right(-1L, 1L, matching = matching))
  }
  expect_true(right("3.0", 3))
  expect_true(right(TRUE, "true"))
  expect_identical(right(3, NA), NA)
})

test_that("NA and blanks do not vote, but the text NA does", {
  missing <- list(NA, NA_integer_, NA_real_, NaN, NA_character_, " ", factor(NA), addNA(NA))
  for (answer in missing) {
    decision <- tact_vote(answer)
    expect_identical(decision$status, "no_answer")
    expect_true(is.na(as.vector(decision$answer)) && is.na(decision$share))
  }
  expect_identical(tact_vote(c("NA", NA, NA), matching = "exact")$answer, "NA")
})

test_that("strings are equal whatever their declared encodings", {
  utf8 <- "caf\u00e9"
  latin1 <- iconv(utf8, "UTF-8", "latin1")
  bytes <- `Encoding<-`(utf8, "bytes")
  decision <- tact_vote(
    c(latin1, "tea", utf8, "tea", bytes),
    question = c(utf8, latin1, latin1, utf8, utf8), matching = "exact"
  )
  expect_identical(decision$votes, 3L)

  named <- stats::setNames(simulated, c("question", "answer", latin1, "gold"))
  fit <- tact_fit(named, confidence = latin1)
  expect_identical(fit$confidences$name, utf8)
  expect_identical(predict(fit, named), predict(model, simulated))
  expect_error(tact_vote(`Encoding<-`(latin1, "UTF-8")), "UTF-8", class = "tact_invalid_data")
})

test_that("columns are chosen by name, and a model remembers them", {
  samples <- tact_simulate("groups", questions = 300, seed = 1)
  renamed <- stats::setNames(samples, c("id", "reply", "logprob", "answer", "topic"))
  fit <- tact_fit(
    renamed,
    question = "id", answer = "reply", confidence = "logprob", gold = "answer", group = "topic"
  )
  expect_identical(
    predict(fit, renamed, question = "id", answer = "reply", gold = "answer"),
    predict(tact_fit(samples), samples)
  )
  expect_identical(tact_fit(samples, gold = NULL)$labelled, 0L)
  expect_error(tact_vote(renamed, question = "id", gold = "answer"), class = "tact_invalid_data")
})

test_that("a vote warns when it lacks a column that it would use", {
  expect_warning(predict(model, simulated[1:2]), "confidence", class = "tact_warning")
  expect_warning(tact_vote(simulated[1:2], gamma = 1), "confidence", class = "tact_warning")
  expect_silent(predict(model, simulated[1:2], confidence = NULL))
})

test_that("names match in any case", {
  capitals <- stats::setNames(simulated, toupper(names(simulated)))
  expect_identical(tact_fit(capitals), tact_fit(simulated))
})

test_that("a stated confidence does not pass for another column", {
  fit <- tact_fit(transform(simulated, p = confidence), confidence = "p")
  text <- sprintf("The answer is %d. Confidence: %d%%", c(1, 1, 2), c(10, 10, 99))
  expect_warning(decision <- predict(fit, data.frame(question = 1, text)), "no column \"p\"")
  neutral <- tact_vote(c("1", "1", "2"), confidence = NULL, model = fit)
  expect_identical(decision$share, neutral$share)
  expect_warning(tact_vote(data.frame(question = 1, text = "Answer: 1"), gamma = 1), "confidence")
})

test_that("confidences may be integers or ordered factors", {
  expected <- tact_vote(contested, gamma = 1)$share
  for (confidence in list(1:5, ordered(1:5), I(1:5 / 2))) {
    expect_identical(tact_vote(contested$answer, confidence, gamma = 1)$share, expected)
  }
})

test_that("marks stand in for gold", {
  right <- simulated$answer == simulated$gold
  for (marks in list(right, as.numeric(right), ifelse(right, "True", "False"))) {
    expect_identical(tact_fit(cbind(simulated[1:3], correct = marks))$somers_d, model$somers_d)
  }
  expect_identical(tact_fit(transform(simulated, gold = NA, correct = right))$labelled, 400L)
})

test_that("whole responses stand in for answers and confidences", {
  text <- sprintf("The answer is %d. Confidence: %d%%", c(4, 4, 4, 5, 5), c(20, 30, 40, 80, 90))
  decision <- tact_vote(data.frame(question = "q", text), gamma = 1)
  expect_identical(decision$answer, "5")
  expect_identical(decision$share, tact_vote(contested, gamma = 1)$share)
})

test_that("it works within summarise()", {
  skip_if_not_installed("dplyr")
  grouped <- dplyr::group_by(simulated, question)
  expected <- predict(model, simulated[1:3])
  by_vectors <- dplyr::summarise(grouped, tact_vote(answer, confidence, model = model))
  expect_identical(as.data.frame(by_vectors), expected)
  by_frames <- dplyr::summarise(
    grouped, predict(model, dplyr::across(c(answer, confidence)), question = NULL)
  )
  expect_identical(as.data.frame(by_frames), expected)
})

test_that("no rows give no decisions", {
  expect_identical(tact_vote(flan_t5[0, ]), tact_vote(flan_t5)[0, ])
  expect_identical(tact_vote(character())$status, "no_answer")
  expect_gt(tact_stop(flan_t5[0, ], question = NULL, budget = 8, model = model)$more, 0)
})

test_that("a vote copies no numeric column", {
  skip_if_not(capabilities("profmem"))
  samples <- tact_simulate(questions = 2000, samples = 50, seed = 1)
  samples$answer <- letters[samples$answer + 1]
  log <- withr::local_tempfile()
  utils::Rprofmem(log, threshold = 4 * nrow(samples))
  tact_vote(samples, gamma = 1)
  samples$confidence + 1 # The one allocation of that size.
  utils::Rprofmem(NULL)
  expect_length(grep("^[0-9]", readLines(log)), 1)
})

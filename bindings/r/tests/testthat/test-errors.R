test_that("errors in the data name the column or the question", {
  bad_data <- function(call, words) expect_error(call, words, class = "tact_invalid_data")
  bad_data(tact_vote(contested, confidence = "logprob"), "\"logprob\"")
  bad_data(tact_vote(contested[-1]), "no column \"question\".*or none")
  bad_data(tact_vote(contested[-2]), "no column \"answer\"")
  bad_data(tact_fit(transform(contested, confidence = "high")), "\"confidence\".*character")
  bad_data(tact_fit(transform(contested, confidence = factor(1:5))), "\"confidence\".*factor")
  bad_data(tact_vote(transform(contested, answer = I(as.list(1:5)))), "\"answer\".*list")
  bad_data(tact_fit(transform(contested, correct = c(1, 0, 2, 1, 1))), "row 3.*\"correct\"")
  bad_data(tact_fit(transform(contested, gold = answer)), "question \"q\".*\"gold\"")
  bad_data(tact_vote(1:2, question = c(1L, NA)), "sample 2")
  bad_data(tact_compare(contested), "labels")
  bad_data(tact_scores("a"), "numbers")
})

test_that("errors in the arguments name the argument", {
  bad_argument <- function(call, words) expect_error(call, words, class = "tact_invalid_argument")
  bad_argument(tact_vote(NULL), "`data`")
  bad_argument(tact_vote(as.list(contested)), "`data`")
  bad_argument(tact_vote(contested, gama = 1), "\"gama\"")
  bad_argument(tact_vote(contested, model), "`model = `")
  bad_argument(tact_vote(contested, model = list()), "`model`")
  bad_argument(tact_vote(contested, model = model, gamma = 1), "not both")
  bad_argument(tact_vote(contested, answer = 2), "`answer`")
  bad_argument(tact_vote(contested, gamma = NA), "`gamma`")
  bad_argument(tact_vote(contested, threads = 1e10), "`threads`")
  bad_argument(tact_vote(contested, matching = "loose"), "`matching`")
  bad_argument(tact_vote(1:3, 1:2), "`confidence`")
  bad_argument(tact_stop(contested), "budget")
  bad_argument(tact_stop(contested, budget = 2.5), "`budget`")
  bad_argument(tact_fit(contested, rule = 1), "`rule`")
  bad_argument(predict(model), "`newdata`")
  bad_argument(confint(model, level = 0.9), "95%")
  bad_argument(tact_read(tempfile()), "no file")
})

test_that("every error is a tact_error", {
  error <- tryCatch(tact_simulate(samples = 2e6), error = identity)
  expect_s3_class(error, c("tact_limit_exceeded", "tact_error", "error", "condition"), exact = TRUE)
})

test_that("progress is reported up to the end", {
  fractions <- NULL
  withr::local_options(tact.progress = function(done, total) {
    fractions <<- c(fractions, done / total)
  })
  tact_compare(simulated)
  expect_gt(length(fractions), 2)
  expect_identical(max(fractions), 1)
})

test_that("an error during progress cancels the call and reaches the caller as it was", {
  reports <- 0
  withr::local_options(tact.progress = function(done, total) {
    reports <<- reports + 1
    stop(errorCondition("enough", class = "impatience"))
  })
  expect_error(tact_compare(simulated), class = "impatience")
  expect_error(tact_vote(tact_simulate(questions = 20000), threads = 2), class = "impatience")
  expect_identical(reports, 2)
})

test_that("an interrupt cancels the call", {
  skip_on_os("windows")
  finished <- FALSE
  withr::local_options(tact.progress = function(done, total) {
    if (done == total) finished <<- TRUE else tools::pskill(Sys.getpid(), tools::SIGINT)
  })
  outcome <- tryCatch(tact_compare(simulated), interrupt = function(condition) "interrupted")
  expect_identical(outcome, "interrupted")
  expect_false(finished)
})

test_that("the bar appears only for long work", {
  bar <- progress_bar()
  expect_length(capture.output(bar$show(1, 4), type = "message"), 0)
  Sys.sleep(1.1)
  drawn <- capture.output(bar$show(2, 4), bar$close(), type = "message")
  expect_match(paste(drawn, collapse = ""), "50%")
})

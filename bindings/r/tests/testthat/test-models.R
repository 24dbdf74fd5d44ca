test_that("the package and the library have one version", {
  expect_identical(tact_version(), as.character(packageVersion("tact")))
})

test_that("models, comparisons and online fits survive saveRDS() and JSON", {
  file <- withr::local_tempfile()
  online <- update(tact_online(), simulated)
  online$decisions <- NULL
  for (object in list(model, comparison, online, tact_online())) {
    saveRDS(object, file)
    expect_identical(summary(readRDS(file)), summary(object))
    tact_write(object, file)
    expect_identical(tact_read(file), object)
  }
  writeLines(c(paste0("\ufeff", model$json), ""), file, sep = "\r\n", useBytes = TRUE)
  expect_identical(coef(tact_read(file)), coef(model))
})

test_that("a model works in another process", {
  cluster <- parallel::makePSOCKcluster(1, master = "localhost")
  withr::defer(parallel::stopCluster(cluster))
  remote <- parallel::clusterCall(cluster, tact_vote, simulated, model = model)[[1]]
  expect_identical(remote, predict(model, simulated))
})

test_that("a damaged model is refused", {
  model$json <- substr(model$json, 1, 100)
  expect_error(predict(model, simulated), class = "tact_invalid_model")
})

test_that("seeds come from R's generator", {
  draw <- function(seed) {
    withr::with_seed(seed, list(tact_simulate(), tact_compare(simulated[1:900, ])))
  }
  first <- draw(1)
  expect_identical(draw(1), first)
  expect_false(any(mapply(identical, draw(2), first)))
})

test_that("several confidences and sources each get a weight", {
  withr::local_seed(1)
  right <- simulated$answer == simulated$gold
  samples <- transform(
    simulated,
    verifier = right + rnorm(length(right)),
    agent = ifelse(runif(length(right)) < 0.2 + 0.6 * right, "large", "small")
  )
  fit <- tact_fit(samples, confidence = c("confidence", "verifier"), source = "agent")
  expect_gt(confint(fit, "verifier")[1], 0)
  expect_identical(rownames(confint(fit)), names(coef(fit)))
  expect_match(names(coef(fit)), "^source:", all = FALSE)
  expect_identical(
    with(samples, tact_vote(
      answer, data.frame(confidence, verifier),
      question = question, source = agent, gold = gold, model = fit
    )),
    predict(fit, samples)
  )
})

test_that("a model abstains below a probability", {
  decisions <- predict(model, simulated, min_probability = 0.9)
  unsure <- decisions$probability < 0.9
  expect_true(any(unsure))
  expect_identical(decisions$status == "abstained", unsure)
  expect_identical(is.na(decisions$answer), unsure)
})

test_that("models and comparisons print, and tidy as broom's do", {
  expect_output(print(model), "fitted on 400 questions")
  expect_output(print(summary(model)), "400 questions")
  expect_output(print(comparison), "majority")
  expect_output(print(tact_online()), "seen 0 questions")
  expect_named(tidy(model), c("term", "kind", "estimate", "std.error", "conf.low", "conf.high"))
  expect_named(tidy(comparison), c("rule", "accuracy", "gain", "conf.low", "conf.high", "p.value"))
  expect_setequal(tidy(tact_fit(flan_t5), "groups")$group, flan_t5$group)
  expect_identical(c(glance(model)$nobs, glance(comparison)$nobs), c(400L, 400L))
})

test_that("what could not be measured is NA, in tables of the same shape", {
  bare <- tact_fit(contested[1:2])
  expect_identical(glance(bare)$somers_d, NA_real_)
  expect_named(tidy(bare), names(tidy(model)))
  few <- tact_compare(simulated[1:150, ], seed = 1)
  expect_identical(glance(few)$brier, NA_real_)
  expect_identical(tidy(few, "calibration"), tidy(comparison, "calibration")[0, ])
  expect_error(plot(few, "calibration"), "too few", class = "tact_invalid_data")
})

test_that("a tally has every answer and every sample", {
  tally <- tact_tally(c("2", "1/2", NA, "0.5", "x", "0.5"), question = c(7, 7, 7, 7, 8, 7))
  expect_identical(tally$answers, data.frame(
    question = c(7, 7, 8), answer = c("0.5", "2", "x"), votes = c(3L, 1L, 1L), score = c(3, 1, 1)
  ))
  expect_identical(tally$samples, data.frame(
    answer = c("2", "0.5", NA, "0.5", "x", "0.5"), weight = c(1, 1, 0, 1, 1, 1),
    decision = c(1L, 1L, NA, 1L, 2L, 1L), standing = c(2L, 1L, NA, 1L, 3L, 1L)
  ))
})

test_that("augment() adds each sample's part in the decision", {
  fit <- tact_fit(simulated, rule = "tact")
  augmented <- augment(fit, contested)
  expect_identical(augmented[1:3], contested)
  expect_equal(augmented$.weight, exp(fit$gamma * tact_scores(contested$confidence)))
  expect_identical(augmented$.chosen, contested$answer == "b")
})

test_that("an online fit is the same in pieces, through a saved copy, as at once", {
  whole <- update(tact_online(window = 300), simulated)
  early <- simulated$question < 230
  first <- update(tact_online(window = 300), simulated[early, ])
  second <- update(unserialize(serialize(first, NULL)), simulated[!early, ])
  expect_identical(second$state, whole$state)
  expect_identical(rbind(first$decisions, second$decisions), whole$decisions)
  expect_equal(c(first$seen, whole$seen), c(230, 400))
  expect_gt(whole$gamma, 0)
})

test_that("an online fit remembers its columns", {
  names(simulated)[3] <- "logprob"
  online <- update(tact_online(), simulated[1:150, ], confidence = "logprob")
  expect_identical(update(online, simulated[-(1:150), ])$confidences$name, "logprob")
})

test_that("an online fit takes a budget and a floor", {
  online <- update(tact_online(budget = 5), simulated, min_probability = 0.99)
  expect_identical(unique(online$decisions$status[1:200]), "abstained")
  expect_equal(jsonlite::parse_json(online$json)$stopping$budget, 5)
})

test_that("writing replaces a file in one step, and keeps its link and permissions", {
  skip_on_os("windows")
  withr::local_dir(withr::local_tempdir())
  writeLines("old", "model.json")
  Sys.chmod("model.json", "600")
  file.link("model.json", "before.json")
  file.symlink("model.json", "link.json")
  tact_write(model, "link.json")
  expect_identical(readLines("before.json"), "old")
  expect_identical(tact_read("model.json")$gamma, model$gamma)
  expect_identical(format(file.mode("model.json")), "600")
  expect_error(tact_write(model, "absent/model.json"), class = "tact_error")
  expect_length(list.files(all.files = TRUE, no.. = TRUE), 3)
})

test_that("each plot of a comparison draws its table", {
  withr::local_pdf(NULL)
  for (what in c("rules", "curve", "stopping", "calibration", "coverage")) {
    expect_silent(drawn <- plot(comparison, what))
    expect_true(all(tidy(comparison, what)$accuracy %in% drawn$data$accuracy))
  }
  expect_s3_class(ggplot2::autoplot(comparison), "ggplot")
})

test_that("the plot of ranks has the right and wrong samples of questions with both", {
  samples <- data.frame(
    question = c(1, 1, 1, 1, 1, 2, 2), answer = c("1/2", "3", NA, "0.5", "3", "4", "4"),
    confidence = c(3, 1, 9, 2, NA, 1, 2), gold = c(NA, NA, 0.5, NA, NA, 4, 4)
  )
  marked <- transform(samples, gold = NULL, correct = answer != "3")
  for (labelled in list(samples, marked)) {
    shown <- tact_plot_ranks(labelled)$data
    expect_equal(shown$score, tact_scores(c(3, 1, 2)))
    expect_identical(shown$sample, c("right", "wrong", "right"))
  }
  withr::local_pdf(NULL)
  expect_silent(print(tact_plot_ranks(flan_t5)))
  expect_error(tact_plot_ranks(contested), "gold", class = "tact_invalid_data")
})

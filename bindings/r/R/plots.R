utils::globalVariables(".data")

#' Plot the evidence
#'
#' `plot()` draws a comparison, and [ggplot2::autoplot()] returns the same plot undrawn.
#' `tact_plot_ranks()` shows where right and wrong samples rank in confidence within their
#' questions, among questions that have both, with a panel for each group.
#'
#' @param x,object A comparison from [tact_compare()].
#' @param what `"rules"`: each rule's gain over majority, with its interval. `"curve"`: accuracy
#'   against the number of samples. `"stopping"`: accuracy against the samples that stopping early
#'   uses. `"calibration"`: accuracy against the probability given. `"coverage"`: accuracy against
#'   the part of the questions that is answered.
#' @param data A data frame of labelled samples. See [tact_columns].
#' @param ... For `tact_plot_ranks()`, the columns to read.
#' @inheritParams tact_vote
#' @return A ggplot.
#' @examples
#' tact_plot_ranks(flan_t5)
#'
#' comparison <- tact_compare(flan_t5, seed = 1)
#' plot(comparison)
#' plot(comparison, "calibration")
#' @name tact_plots
NULL

#' @rdname tact_plots
#' @export
plot.tact_comparison <- function(x, what = "rules", ...) {
  invisible(print(autoplot.tact_comparison(x, what)))
}

#' @rdname tact_plots
#' @method autoplot tact_comparison
#' @rawNamespace S3method(ggplot2::autoplot, tact_comparison)
autoplot.tact_comparison <- function(object, what = "rules", ...) { # nolint: object_name_linter.
  table <- tidy(object, what)
  if (nrow(table) == 0) fail("invalid_data", "there were too few labels to measure ", what)
  draw <- switch(what,
    rules = plot_rules, curve = plot_curve, stopping = plot_stopping,
    calibration = plot_calibration, coverage = plot_coverage
  )
  draw(table) + ggplot2::labs(caption = sprintf("%d held-out questions", object$questions))
}

#' @rdname tact_plots
#' @export
tact_plot_ranks <- function(data, ..., matching = NULL) {
  ranks <- ranked_samples(read_samples(data, list(...)), matching)
  canvas(ranks, ggplot2::aes(.data$score, fill = .data$sample)) +
    ggplot2::geom_histogram(
      ggplot2::aes(y = ggplot2::after_stat(.data$density)),
      binwidth = 0.4, center = 0, position = "identity", alpha = 0.55
    ) +
    ggplot2::scale_fill_manual(values = c(right = blue, wrong = orange)) +
    ggplot2::labs(x = "Rank score of confidence within the question", y = "Density", fill = NULL) +
    if (!is.null(ranks$group)) ggplot2::facet_wrap("group")
}

ranked_samples <- function(samples, matching) {
  if (length(samples$confidences) == 0 || is.null(samples$gold %||% samples$correct)) {
    fail("invalid_data", "this plot needs confidences, and a gold or a correct column")
  }
  # At gamma = 1, a sample's weight is the exponential of its rank score.
  tally <- core_tally(samples, settings(gamma = 1, matching = matching))
  question <- tally$decision[tally$standing]
  right <- right_answers(samples, tally, matching)[tally$standing]
  ranks <- list(score = log(tally$weight), sample = ifelse(right, "right", "wrong"))
  ranks$group <- spread(samples$group, samples$question)
  mixed <- intersect(question[which(right)], question[which(!right)])
  shown <- question %in% mixed & !is.na(question + right + samples$confidences[[1]])
  if (!any(shown)) fail("invalid_data", "no question has both right and wrong samples")
  as_frame(ranks)[shown, ]
}

# The library marks only winners, so each answer of a tally stands as a question of its own.
right_answers <- function(samples, tally, matching) {
  rows <- which(!is.na(tally$standing))
  rows <- rows[order(tally$standing[rows])]
  tact_vote(
    samples$answer[tally$answer_row[tally$standing[rows]]],
    question = tally$standing[rows], gold = spread(samples$gold, samples$question)[rows],
    correct = samples$correct[rows], matching = matching
  )$correct
}

# A question's gold or group may stand on only some of its rows.
spread <- function(values, question) {
  question <- question %||% integer(length(values))
  known <- which(!is.na(values) & values != "")
  values[known[match(question, question[known])]]
}

# From Okabe and Ito's palette, which colour-blind readers can tell apart.
blue <- "#0072B2"
orange <- "#D55E00"
green <- "#009E73"

percent <- function(fraction) paste0(signif(100 * fraction, 4), "%")

canvas <- function(table, mapping) ggplot2::ggplot(table, mapping) + ggplot2::theme_minimal()

accuracy_axis <- function() ggplot2::scale_y_continuous("Accuracy", labels = percent)

plot_rules <- function(rules) {
  labels <- sprintf("%s (%.1f%%)", rules$rule, 100 * rules$accuracy)
  rules$label <- stats::reorder(labels, rules$gain)
  canvas(rules, ggplot2::aes(.data$gain, .data$label, colour = .data$rule == "auto")) +
    ggplot2::geom_vline(xintercept = 0, linetype = "dashed", colour = "grey50") +
    ggplot2::geom_pointrange(ggplot2::aes(xmin = .data$conf.low, xmax = .data$conf.high)) +
    ggplot2::scale_colour_manual(values = c(`FALSE` = "grey35", `TRUE` = blue), guide = "none") +
    ggplot2::scale_x_continuous(labels = function(gain) signif(100 * gain, 4)) +
    ggplot2::labs(x = "Gain over majority in points, with its 95% interval", y = "Rule (accuracy)")
}

plot_curve <- function(curve) {
  colours <- c(`any sample right` = "grey55", auto = blue, majority = orange)
  lines <- data.frame(
    samples = curve$samples, accuracy = c(curve$pass, curve$auto, curve$majority),
    rule = rep(names(colours), each = nrow(curve))
  )
  canvas(lines, ggplot2::aes(.data$samples, .data$accuracy, colour = .data$rule)) +
    ggplot2::geom_line() +
    ggplot2::geom_point() +
    ggplot2::scale_colour_manual(NULL, values = colours) +
    ggplot2::scale_x_continuous("Samples a question", breaks = curve$samples, trans = "log2") +
    accuracy_axis() +
    ggplot2::theme(panel.grid.minor.x = ggplot2::element_blank())
}

plot_stopping <- function(stopping) {
  colours <- c(tact = blue, `adaptive-consistency` = orange, esc = green, full = "grey35")
  canvas(stopping, ggplot2::aes(.data$samples, .data$accuracy, colour = .data$rule)) +
    ggplot2::geom_line(data = stopping[stopping$rule == "tact", ], show.legend = FALSE) +
    ggplot2::geom_point(ggplot2::aes(shape = .data$rule), size = 2.5) +
    ggplot2::scale_colour_manual(values = colours) +
    ggplot2::labs(x = "Mean samples used", colour = NULL, shape = NULL) +
    accuracy_axis()
}

plot_calibration <- function(bins) {
  canvas(bins, ggplot2::aes(.data$probability, .data$accuracy)) +
    ggplot2::geom_abline(linetype = "dashed", colour = "grey50") +
    ggplot2::geom_line(colour = blue) +
    ggplot2::geom_point(colour = blue, size = 2.5) +
    ggplot2::scale_x_continuous("Probability given", labels = percent) +
    accuracy_axis() +
    ggplot2::coord_equal(xlim = 0:1, ylim = 0:1)
}

plot_coverage <- function(points) {
  canvas(points, ggplot2::aes(.data$coverage, .data$accuracy)) +
    ggplot2::geom_line(colour = blue) +
    ggplot2::geom_point(colour = blue) +
    ggplot2::scale_x_continuous("Questions answered, surest first", labels = percent) +
    accuracy_axis()
}

#' Compare voting rules on held-out questions
#'
#' Cross-validates every rule on labelled samples, by question, and ends with a verdict.
#'
#' @inheritParams tact_fit
#' @param max_samples Draw at most this many samples of each question. The default is all.
#' @param seed For the folds and draws. The default comes from R's generator, so [set.seed()] works.
#' @return A `tact_comparison`: a plain list with the keys of the comparison's JSON, such as
#'   `verdict`, `one_sample` and `ceiling`, and the data frames `rules`, `curve` and `stopping`.
#'   `summary()` gives the full report.
#' @seealso [tidy.tact_comparison()], [tact_plots]
#' @examples
#' set.seed(1)
#' comparison <- tact_compare(flan_t5)
#' comparison
#' summary(comparison)
#' @export
tact_compare <- function(data, ..., max_samples = NULL, seed = NULL, matching = NULL,
                         trust_majority = FALSE, budget = NULL, tolerance = NULL) {
  options <- settings(
    max_samples = max_samples, seed = seed_or_draw(seed), matching = matching,
    trust_majority = trust_majority, budget = budget, tolerance = tolerance
  )
  new_comparison(with_progress(core_compare, read_samples(data, list(...)), options = options))
}

new_comparison <- function(json) {
  x <- as_document(json)
  x$rules <- as_records(x$rules, "rule", c("accuracy", "gain", "conf_low", "conf_high", "p_value"))
  x$curve <- as_records(x$curve, NULL, c("samples", "questions", "pass", "majority", "auto"))
  x$stopping <- as_records(x$stopping, "rule", c("tolerance", "samples", "accuracy"))
  if (!is.null(x$probability)) {
    x$probability$bins <- calibration_bins(x$probability$bins)
    x$probability$coverage <- coverage_points(x$probability$coverage)
  }
  structure(x, class = "tact_comparison")
}

calibration_bins <- function(bins) as_records(bins, NULL, c("probability", "accuracy", "questions"))

coverage_points <- function(points) {
  as_records(points, NULL, c("coverage", "min_probability", "accuracy"))
}

#' @export
print.tact_comparison <- function(x, ...) {
  cat(sprintf("Held-out accuracy on %d questions, and the gain over majority\n\n", x$questions))
  rules <- x$rules
  rules[-1] <- lapply(rules[-1], sprintf, fmt = "%.3f")
  rules$p_value[x$rules$p_value < 0.001] <- "<0.001"
  print(rules, row.names = FALSE)
  writeLines(c("", strwrap(x$verdict)))
  invisible(x)
}

#' @export
summary.tact_comparison <- function(object, ...) new_report(object)

#' @importFrom generics tidy
#' @export
generics::tidy

#' @importFrom generics glance
#' @export
generics::glance

#' @importFrom generics augment
#' @export
generics::augment

#' A model as data frames
#'
#' @param x A model from [tact_fit()].
#' @param what `"terms"` for the weights, or `"groups"` for what was measured in each group.
#' @param data,newdata A data frame of samples, under either name. See [tact_columns].
#' @param ... For `augment()`, columns and options as in [tact_tally()].
#' @return `tidy()` gives a row for each term, with its 95% interval, or for each group. `glance()`
#'   gives one row. `augment()` gives the samples with more columns: `.answer`, as it was counted;
#'   `.weight`; `.decision` and `.probability`, those of the sample's question; and `.chosen`,
#'   whether it gave that decision. A sample with no answer has no weight, and `NA` for the rest.
#' @examples
#' fit <- tact_fit(flan_t5)
#' tidy(fit)
#' tidy(fit, "groups")
#' glance(fit)
#' head(augment(fit, flan_t5))
#' @export
tidy.tact_model <- function(x, what = "terms", ...) {
  table <- x[[one_of(what, c("terms", "groups"), "what")]]
  names(table)[names(table) == "name"] <- "group"
  with_broom_names(table)
}

#' @rdname tidy.tact_model
#' @export
glance.tact_model <- function(x, ...) {
  keys <- c(
    "rule", "gamma", "somers_d", "std_error", "informative", "evidence", "cause",
    "right_by_majority", "right_by_rule", "labelled", "samples"
  )
  with_broom_names(as_frame(c(x[keys], nobs = nobs(x))))
}

#' @rdname tidy.tact_model
#' @export
augment.tact_model <- function(x, data = NULL, newdata = NULL, ...) {
  data <- newdata %||% data
  if (!is.data.frame(data)) refuse("a model keeps no samples: give `data`, a data frame")
  tally <- tact_tally(data, ..., model = x)
  decision <- tally$samples$decision
  data$.answer <- tally$samples$answer
  data$.weight <- tally$samples$weight
  data$.decision <- tally$decisions$answer[decision]
  data$.probability <- tally$decisions$probability[decision]
  data$.chosen <- data$.answer == data$.decision
  data
}

#' A comparison as data frames
#'
#' @param x A comparison from [tact_compare()].
#' @param what One of
#' \describe{
#'   \item{`"rules"`}{Each rule's accuracy, its gain over majority with a paired 95% interval, and
#'     the exact McNemar p-value.}
#'   \item{`"curve"`}{Accuracy against the number of samples. `pass` is how often any is right.}
#'   \item{`"stopping"`}{The samples used and the accuracy of each way to stop early.}
#'   \item{`"calibration"`}{Accuracy within bins of the probability.}
#'   \item{`"coverage"`}{Accuracy against the part of the questions that is answered.}
#' }
#' @param ... Unused.
#' @return `tidy()` gives that table; the last two have no rows if there were too few labels for a
#'   probability. `glance()` gives one row.
#' @examples
#' comparison <- tact_compare(flan_t5, seed = 1)
#' tidy(comparison)
#' tidy(comparison, "stopping")
#' glance(comparison)
#' @export
tidy.tact_comparison <- function(x, what = "rules", ...) {
  tables <- c(x[c("rules", "curve", "stopping")], list(
    calibration = x$probability$bins %||% calibration_bins(list()),
    coverage = x$probability$coverage %||% coverage_points(list())
  ))
  with_broom_names(tables[[one_of(what, names(tables), "what")]])
}

#' @rdname tidy.tact_comparison
#' @export
glance.tact_comparison <- function(x, ...) {
  scores <- as_records(list(x$probability), NULL, c("brier", "brier_share", "calibration_error"))
  keys <- c("one_sample", "ceiling", "samples", "folds")
  as_frame(c(x[keys], scores, nobs = x$questions, x["verdict"]))
}

with_broom_names <- function(table) {
  dotted <- names(table) %in% c("std_error", "conf_low", "conf_high", "p_value")
  names(table)[dotted] <- chartr("_", ".", names(table)[dotted])
  table
}

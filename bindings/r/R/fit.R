#' Measure how far confidence can be trusted
#'
#' Takes samples with all labels, some or none, and chooses how to vote.
#'
#' @inheritParams tact_vote
#' @param rule One of
#' \describe{
#'   \item{`"auto"`}{The best use of whatever labels there are; the default.}
#'   \item{`"majority"`}{One vote each.}
#'   \item{`"tact"`, `"tact-lf"`, `"tact-semi"`}{The published estimators: with labels, with none,
#'     and with only the sign taken from labels.}
#'   \item{`"ranks"`, `"values"`}{Votes with rank scores, or with the confidences themselves,
#'     weighed by a conditional logit.}
#'   \item{`"unlabelled"`}{What `"auto"` does when there are no labels.}
#' }
#' @param trust_majority Whether the majority is known to be right more often than not.
#' @param budget The most samples that stopping may ask for. The default is the most that one
#'   question has.
#' @param tolerance The accuracy that stopping may lose. The default is 0.005.
#' @return A `tact_model`: a plain list that survives [saveRDS()]. It has the keys of the model's
#'   JSON, such as `rule`, `gamma`, `somers_d`, `std_error` and `reason`, with `terms`, `groups`
#'   and `confidences` as data frames. Votes read only the document itself, which is in `json`.
#' @seealso [predict.tact_model()], [tidy.tact_model()], [tact_write()]
#' @examples
#' fit <- tact_fit(flan_t5)
#' fit
#' summary(fit)
#' @export
tact_fit <- function(data, ..., rule = NULL, matching = NULL, trust_majority = FALSE,
                     budget = NULL, tolerance = NULL) {
  options <- settings(
    rule = rule, matching = matching, trust_majority = trust_majority, budget = budget,
    tolerance = tolerance
  )
  new_model(with_progress(core_fit, read_samples(data, list(...)), options = options))
}

new_model <- function(json) {
  model <- as_document(json, c("somers_d", "std_error", "right_by_majority", "right_by_rule"))
  model$terms <- as_records(
    model$terms, c("term", "kind"), c("estimate", "std_error", "conf_low", "conf_high")
  )
  model$groups <- as_records(
    model$groups, "name", c("questions", "informative", "somers_d", "std_error", "gamma", "trust")
  )
  model$confidences <- as_records(
    model$confidences, "name", c("min", "max", "low", "high", "mean", "sd")
  )
  structure(model, class = "tact_model")
}

check_model <- function(model) {
  if (!inherits(model, "tact_model") || !is.list(model) || !is_string(model$json)) {
    refuse("`model` must come from tact_fit(), tact_online() or tact_read()")
  }
  model
}

#' Use and inspect a model
#'
#' @param object,x A model from [tact_fit()].
#' @param newdata Samples to vote on. See [tact_columns].
#' @param parm The names or positions of the terms. The default is all.
#' @param level Only 0.95, which is the level that a model records.
#' @param ... For `predict()`, columns and options as in [tact_vote()].
#' @return `predict()` gives the decisions of [tact_vote()], and `summary()` the full report.
#'   `coef()` and `confint()` give the weights: `gamma`, or else `votes`, each confidence column,
#'   `ranks:COLUMN` and `source:NAME`. `nobs()` counts the questions.
#' @examples
#' fit <- tact_fit(flan_t5[1:3600, ])
#' head(predict(fit, flan_t5[3601:4320, ], min_probability = 0.5))
#' coef(fit)
#' confint(fit)
#' @export
predict.tact_model <- function(object, newdata, ...) {
  if (missing(newdata)) refuse("a model keeps no samples: give `newdata`")
  tact_vote(newdata, ..., model = object)
}

#' @rdname predict.tact_model
#' @export
print.tact_model <- function(x, ...) {
  cat(sprintf(
    "A tact model: rule %s, fitted on %d questions (%d labelled)\n\n",
    x$rule, x$questions, x$labelled
  ))
  writeLines(strwrap(c(x$reason, x$advice[nzchar(x$advice)])))
  if (nrow(x$terms) > 0) {
    cat("\n")
    print(coef(x), digits = 3)
  }
  invisible(x)
}

#' @rdname predict.tact_model
#' @export
summary.tact_model <- function(object, ...) new_report(object)

#' @rdname predict.tact_model
#' @export
coef.tact_model <- function(object, ...) {
  terms <- object$terms
  prefix <- ifelse(terms$kind %in% c("ranks", "source"), paste0(terms$kind, ":"), "")
  stats::setNames(terms$estimate, paste0(prefix, terms$term))
}

#' @rdname predict.tact_model
#' @export
confint.tact_model <- function(object, parm, level = 0.95, ...) {
  if (!identical(level, 0.95)) refuse("a model records only 95% intervals")
  bounds <- cbind(`2.5 %` = object$terms$conf_low, `97.5 %` = object$terms$conf_high)
  rownames(bounds) <- names(coef(object))
  if (missing(parm)) bounds else bounds[parm, , drop = FALSE]
}

#' @rdname predict.tact_model
#' @export
nobs.tact_model <- function(object, ...) object$questions

new_report <- function(document) {
  if (!is_string(document$json)) fail("invalid_model", "the object has lost its JSON")
  structure(core_report(document$json), class = "tact_report")
}

#' @export
print.tact_report <- function(x, ...) {
  cat(x)
  invisible(x)
}

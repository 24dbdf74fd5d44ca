#' Fit while questions arrive
#'
#' An online fit votes by majority for 200 questions, then refits every 50 from a trailing window.
#' `update()` takes questions in order, decides each by the current model, and only then learns
#' from it and from its label, if it has one. Where labels come late, vote with `predict()`, and
#' call `update()` when they arrive.
#'
#' @inheritParams tact_fit
#' @param window The number of questions to remember. The default is 500.
#' @param object An online fit.
#' @param min_probability Abstain below this, and while the model gives no probability.
#' @return A `tact_online`, which is also the current `tact_model`. It is a plain value, so
#'   `update()` returns the next and leaves the old one as it was. `seen` counts the questions so
#'   far, and `decisions` holds those of the last update.
#' @examples
#' online <- update(tact_online(), tact_simulate(questions = 300, seed = 1))
#' online$seen
#' tail(online$decisions, 3)
#' coef(online)
#' @export
tact_online <- function(rule = NULL, window = NULL, matching = NULL, trust_majority = FALSE,
                        budget = NULL, tolerance = NULL) {
  new_online(core_online_start(settings(
    rule = rule, window = window, matching = matching, trust_majority = trust_majority,
    budget = budget, tolerance = tolerance
  )))
}

#' @rdname tact_online
#' @export
update.tact_online <- function(object, data, ..., min_probability = NULL) {
  if (!is_string(object$state)) fail("invalid_model", "the online fit has lost its state")
  options <- settings(min_probability = min_probability)
  samples <- read_samples(data, list(...), model = object[["json"]])
  saved <- with_progress(core_online_update, object$state, samples, options = options)
  online <- new_online(saved)
  online$decisions <- as_decisions(saved$decisions, samples)
  online
}

new_online <- function(saved) {
  state <- jsonlite::parse_json(saved$state)
  online <- new_model(saved$model)
  online$seen <- state$seen
  online$window <- state$window
  online$state <- saved$state
  class(online) <- c("tact_online", class(online))
  online
}

#' @export
print.tact_online <- function(x, ...) {
  cat(sprintf("An online fit that has seen %.0f questions, and remembers %d\n", x$seen, x$window))
  NextMethod()
}

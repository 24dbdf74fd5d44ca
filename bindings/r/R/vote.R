#' Decide each question
#'
#' `tact_vote()` votes by a model or by a given `gamma`; with neither, by majority. `tact_tally()`
#' also gives every answer's standing and every sample's part in it.
#'
#' @param data A data frame with one row a sample, or a vector of answers. See [tact_columns].
#' @param ... The columns to read, such as `question = "id"`. See [tact_columns].
#' @param model A model from [tact_fit()], [tact_online()] or [tact_read()].
#' @param gamma In place of a model: a sample weighs `exp(gamma * score)`, for its rank score from
#'   [tact_scores()]. Within -10 to 10.
#' @param min_probability Abstain below this. It needs a model that gives probabilities.
#' @param matching When two answers count as one. `"merge"`: when a person would say so, as of `3/4`
#'   and `0.75`. `"ordered"`: the same, but every list keeps its order. `"exact"`: only when they
#'   are spelt alike. The default is the model's, or else `"merge"`.
#' @param threads The most threads that a large table may use. The result is the same.
#' @return `tact_vote()` gives a data frame with a row for each question, as they first appear.
#' \describe{
#'   \item{question}{In the type that it had. Absent if all samples are one question.}
#'   \item{answer}{The winner in its commonest spelling, in the type that it had, or `NA`.}
#'   \item{probability}{That the answer is right; `NA` unless the model had enough labels.}
#'   \item{share}{The winner's part of the total weight.}
#'   \item{votes, samples}{The samples that gave the winner, and that gave any answer.}
#'   \item{tied}{Whether the lead was shared, so that a hash of the answers picked the winner.}
#'   \item{status}{`"decided"`, `"no_answer"`, `"abstained"`, or `"off_scale"` if the confidences
#'     lay outside all that the model saw, and went unused.}
#'   \item{correct}{Whether the winner is right. Only if `data` has labels.}
#' }
#'
#' `tact_tally()` gives a list of three data frames: those `decisions`; `answers`, with each
#' distinct answer's `votes` and `score`, winner first; and `samples`, with each row's `answer` as
#' it was counted, its `weight`, and its rows in the other two as `decision` and `standing`.
#' @examples
#' head(tact_vote(flan_t5, gamma = 1))
#'
#' tact_vote(c("1/2", "0.5", "2", "2", "2"), c(0.9, 0.8, 0.3, 0.2, 0.1), gamma = 1)
#' tact_tally(c("1/2", "0.5", "2", NA))$answers
#' @export
tact_vote <- function(data, ..., model = NULL, gamma = NULL, min_probability = NULL,
                      matching = NULL, threads = NULL) {
  options <- settings(
    model = model, gamma = gamma, min_probability = min_probability, matching = matching,
    threads = threads
  )
  decide(core_vote, voting_samples(data, list(...), model, gamma), options)
}

#' @rdname tact_vote
#' @export
tact_tally <- function(data, ..., model = NULL, gamma = NULL, min_probability = NULL,
                       matching = NULL) {
  options <- settings(
    model = model, gamma = gamma, min_probability = min_probability, matching = matching
  )
  samples <- voting_samples(data, list(...), model, gamma)
  tally <- with_progress(core_tally, samples, options = options)
  decisions <- as_decisions(tally$decisions, samples)
  answers <- list(
    answer = unname(samples$original$answer[tally$answer_row]),
    votes = tally$votes, score = tally$score
  )
  if (!is.null(decisions$question)) {
    answers <- c(list(question = decisions$question[tally$decision]), answers)
  }
  rows <- list(
    answer = answers$answer[tally$standing], weight = tally$weight,
    decision = tally$decision[tally$standing], standing = tally$standing
  )
  list(decisions = decisions, answers = as_frame(answers), samples = as_frame(rows))
}

#' Stop sampling once a question is settled
#'
#' `tact_stop()` takes each question's samples so far and says whether they are enough.
#' `tact_replay()` takes each question's rows in order, as many at a time as `tact_stop()` asks
#' for, and decides on those. With no model, the rule is Adaptive-Consistency at 0.95.
#'
#' @inheritParams tact_vote
#' @param budget The most samples to ask for. Every row counts, so pass a failed call as `NA`.
#' @param tolerance The accuracy that stopping may lose. The default is the model's.
#' @return The decisions of [tact_vote()]. `tact_stop()` adds `more`: 0 for enough, or else the
#'   fewest further samples that could settle the question. From `tact_replay()`, `samples` is the
#'   number of rows used.
#' @examples
#' tact_stop(c("7", "7"), budget = 12)$more
#'
#' mean(tact_replay(flan_t5, budget = 12, model = tact_fit(flan_t5))$samples)
#' @export
tact_stop <- function(data, ..., budget, model = NULL, gamma = NULL, tolerance = NULL,
                      min_probability = NULL, matching = NULL, threads = NULL) {
  options <- settings(
    budget = if (!missing(budget)) budget, model = model, gamma = gamma, tolerance = tolerance,
    min_probability = min_probability, matching = matching, threads = threads
  )
  decide(core_stop, voting_samples(data, list(...), model, gamma), options)
}

#' @rdname tact_stop
#' @export
tact_replay <- function(data, ..., budget, model = NULL, gamma = NULL, tolerance = NULL,
                        min_probability = NULL, matching = NULL, threads = NULL) {
  options <- settings(
    budget = if (!missing(budget)) budget, model = model, gamma = gamma, tolerance = tolerance,
    min_probability = min_probability, matching = matching, threads = threads
  )
  decide(core_replay, voting_samples(data, list(...), model, gamma), options)
}

#' Standardised rank scores
#'
#' Normal quantiles of the midranks of one question's confidences, with mean 0 and standard
#' deviation 1, or all 0 if the confidences are equal.
#'
#' @param x Finite numbers.
#' @return A numeric vector as long as `x`.
#' @examples
#' tact_scores(c(0.2, 0.7, 0.7, 0.9))
#' @export
tact_scores <- function(x) {
  stats::setNames(core_scores(as_numbers(x %||% double(), "x")), names(x))
}

decide <- function(core, samples, options) {
  as_decisions(with_progress(core, samples, options = options), samples)
}

voting_samples <- function(data, given, model, gamma) {
  weighs <- !is.null(model) || isTRUE(gamma != 0)
  read_samples(data, given, if (weighs) "vote" else "majority", model[["json"]])
}

#' The key under which an answer is counted
#'
#' Answers with one key always count as one. Keys may change between versions, so do not store them.
#'
#' @param answers A vector of answers.
#' @inheritParams tact_vote
#' @return A character vector: a canonical value, then a tab and its unit if it has one. A blank
#'   answer has `NA`.
#' @seealso [tact_tally()] shows what was merged within each question.
#' @examples
#' tact_answer_keys(c("3/4", "0.75", "\\frac{3}{4}", "0.7"))
#' @export
tact_answer_keys <- function(answers, matching = NULL) {
  core_answer_keys(as_category(answers %||% character(), "answers"), settings(matching = matching))
}

#' Extract the final answer and the stated confidence from responses
#'
#' @param text A vector of whole responses.
#' @return A data frame with a row for each: `answer`, which is `NA` if the response gives none or
#'   was cut off, and `confidence`, within 0 to 1 or `NA`.
#' @examples
#' tact_extract(c("So the answer is \\boxed{12}. Confidence: 80%", "First, we add 7 and"))
#' @export
tact_extract <- function(text) {
  as_frame(core_extract(as_category(text %||% character(), "text"), "text"))
}

#' Confidence from token log-probabilities
#'
#' `NA`, `-Inf` and anything at or below -9999 mark a gap, and are skipped.
#'
#' @param logprobs A list with an element for each sample. For `"mean"` and `"min"`, that is a
#'   vector of the sampled tokens' log-probabilities. For the other measures, it holds the top
#'   log-probabilities at each token: a matrix with a row for each token, or a list of vectors.
#' @param measure By default `"mean"`, or `"top-mean"` for top lists. One of
#' \describe{
#'   \item{`"mean"`, `"min"`}{Of the sampled tokens' log-probabilities.}
#'   \item{`"top-mean"`}{The mean token confidence, which is minus the mean of the token's list.}
#'   \item{`"top-tail"`}{The same over the last 2,048 tokens.}
#'   \item{`"top-lowest"`}{The same over the lowest window of 2,048.}
#'   \item{`"top-bottom"`}{The same over the lowest tenth of such windows.}
#' }
#' @return One number a sample, or `NA` where there is nothing to measure.
#' @examples
#' tact_logprob_confidence(list(c(-0.1, -2.5, -0.03), c(-0.2, -0.4)), "min")
#' tact_logprob_confidence(list(rbind(c(-0.1, -3), c(-0.6, -0.9))), "top-mean")
#' @export
tact_logprob_confidence <- function(logprobs, measure = NULL) {
  if (!is.list(logprobs)) refuse("`logprobs` must be a list, with an element for each sample")
  logprobs <- unclass(logprobs)
  is_top <- function(sample) is.matrix(sample) || is.list(sample)
  measure <- measure %||% if (any(vapply(logprobs, is_top, NA))) "top-mean" else "mean"
  if (!is_string(measure)) refuse("`measure` must be one string")
  tokens <- vapply(logprobs, NROW, 0L)
  widths <- NULL
  if (startsWith(measure, "top-")) {
    widths <- as.integer(unlist(lapply(logprobs, top_widths), use.names = FALSE))
    logprobs <- lapply(logprobs, function(top) if (is.matrix(top)) t(top) else top)
  }
  values <- as_numbers(unlist(logprobs, use.names = FALSE) %||% double(), "logprobs")
  if (length(values) != sum(as.double(widths %||% tokens))) {
    refuse("`logprobs` does not have the shape that the measure ", quoted(measure), " reads")
  }
  stats::setNames(core_logprob_confidence(values, tokens, widths, measure), names(logprobs))
}

top_widths <- function(top) {
  if (is.matrix(top)) return(rep(ncol(top), nrow(top)))
  if (is.data.frame(top) || (!is.list(top) && !all(is.na(top)))) {
    refuse("this measure needs each token's top list: a matrix, or a list of vectors")
  }
  lengths(top)
}

#' Find responses that copy one another
#'
#' Texts of one question are linked when they share 95% of their character 5-grams.
#'
#' @param data A data frame with the columns `question` and `text`, or a vector of texts.
#' @inheritParams tact_vote
#' @return For each row, the first row of its question that it is a copy of, or else its own. This
#'   serves as a `copy` column.
#' @examples
#' tact_copies(c("Six sevens make 42.", "It must be 41.", "Six sevens  make 42."))
#' @export
tact_copies <- function(data, ..., threads = NULL) {
  samples <- read_samples(data, list(...), "copies")
  with_progress(core_copies, samples, options = settings(threads = threads))
}

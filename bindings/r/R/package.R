#' Vote on a language model's answers
#'
#' Start from a data frame with one row for each sampled answer, as described in [tact_columns].
#' [tact_compare()] says whether confidence helps, [tact_fit()] measures how far to trust it, and
#' [predict()][predict.tact_model] or [tact_vote()] decides each question.
#'
#' @section Errors:
#' Every error has the class `tact_error`, and one of `tact_invalid_argument`, `tact_invalid_data`,
#' `tact_invalid_model`, `tact_limit_exceeded`, `tact_out_of_memory` and `tact_internal_error`.
#' Warnings have the class `tact_warning`.
#'
#' @section Progress:
#' Long calls can be interrupted, and draw a progress bar in an interactive session. Set the option
#' `tact.progress` to `TRUE` or `FALSE` to choose, or to a `function(done, total)` of your own.
#'
#' @useDynLib tact, .registration = TRUE
#' @importFrom Rcpp evalCpp
#' @importFrom stats coef confint nobs predict update
#' @keywords internal
"_PACKAGE"

#' Answers sampled from flan-t5-base
#'
#' Twelve answers to each of 360 generated questions, sampled at temperature 0.7.
#'
#' @format A data frame of 4,320 rows.
#' \describe{
#'   \item{question}{The whole prompt.}
#'   \item{answer}{As the model gave it; `NA` if it was cut off.}
#'   \item{confidence}{The mean log-probability of the answer's tokens.}
#'   \item{gold}{The right answer, known from how the question was built.}
#'   \item{group}{The kind of question.}
#' }
#' @source The model is <https://huggingface.co/google/flan-t5-base> (Google, Apache-2.0). The
#'   scripts are in `examples/flan_t5` of tact's repository.
#' @examples
#' head(flan_t5)
#' @name flan_t5
#' @docType data
#' @usage flan_t5
#' @keywords datasets
NULL

#' The version of the library within the package
#'
#' @return A string.
#' @examples
#' tact_version()
#' @export
tact_version <- function() core_version()

#' Simulate samples
#'
#' The generator of the paper that introduced TACT. One seed gives the same samples everywhere.
#'
#' @param cell `"basic"` (the default), `"compress"`, `"mixed"`, `"groups"`, `"paraphrased"` or
#'   `"echo"`.
#' @param kappa How much more confident a right sample is. The default is 0.6.
#' @param questions The number of questions. The default is 200.
#' @param samples The number of samples of each. The default is 15.
#' @param seed The default comes from R's generator, so [set.seed()] works.
#' @return A data frame of `question`, `answer`, `confidence` and `gold`, with `group` in the cell
#'   `"groups"` and `copy` in the cell `"echo"`.
#' @examples
#' set.seed(1)
#' backwards <- tact_simulate(kappa = -0.6)
#' tact_fit(backwards, rule = "tact")
#' @export
tact_simulate <- function(cell = NULL, kappa = NULL, questions = NULL, samples = NULL,
                          seed = NULL) {
  columns <- core_simulate(settings(
    cell = cell, kappa = kappa, questions = questions, samples = samples, seed = seed_or_draw(seed)
  ))
  for (name in c("group", "copy")) {
    if (all(is.na(columns[[name]]))) columns[[name]] <- NULL
  }
  as_frame(columns)
}

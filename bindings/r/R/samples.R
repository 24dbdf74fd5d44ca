#' The columns of a table of samples
#'
#' Samples come as a data frame, tibble or data.table with one row each, in any order. A column that
#' has the name of a role below, in any case, plays that role. To choose another, pass its name, as
#' in `source = "model"`. To leave one unused, pass `NULL`. With a model, the columns that it
#' was fitted on are read by default.
#'
#' \describe{
#'   \item{`question`}{Which question the row belongs to. With `NULL`, all rows are one question.}
#'   \item{`answer`}{Text in any declared encoding, a factor, numbers or logicals. `NA` and blanks
#'     do not vote.}
#'   \item{`confidence`}{Numbers on any scale that might predict correctness, or `NA`. Name several
#'     columns to weigh them all; the first is the one that is ranked.}
#'   \item{`gold`}{The question's right answer, or `NA`.}
#'   \item{`correct`}{Where there is no `gold`: whether the sample is right.}
#'   \item{`group`}{Kinds of question in which confidence may behave differently.}
#'   \item{`source`}{The model or prompt that made the sample.}
#'   \item{`text`}{The whole response, to find samples that copy one another. With no `answer`, the
#'     answer is extracted from it, and so is a stated confidence if there is no other.}
#'   \item{`copy`}{In place of `text`: a value that copies share within a question.}
#' }
#'
#' `data` may also be a vector of answers. Each role then takes a vector, and `confidence` takes a
#' data frame too. It may come second with no name, as in `tact_vote(answer, confidence)`.
#'
#' @examples
#' trials <- data.frame(id = 1, reply = c("a", "a", "b"), logprob = c(-3, -2, -0.1))
#' tact_vote(trials, question = "id", answer = "reply", confidence = "logprob", gamma = 1)
#' tact_vote(trials$reply, trials$logprob, gamma = 1)
#' @name tact_columns
NULL

roles <- c("question", "answer", "confidence", "gold", "correct", "group", "source", "text", "copy")

# The list that src/inputs.h reads: a vector for each role, and `names` for messages. `original` has
# the question and answer in the user's own types. `model` is JSON.
read_samples <- function(data, given, purpose = "fit", model = NULL) {
  given <- named_roles(given)
  request <- list(purpose = purpose, model = model, stated = TRUE)
  if (is.data.frame(data)) {
    request$columns <- names(data)
    request$chosen <- Map(as_choice, given, names(given))
  } else {
    given <- with_vector(data, given, if (purpose == "copies") "text" else "answer")
    request$chosen <- lapply(given, Negate(is.null))
    request$chosen$question <- !is.null(given[["question"]])
  }
  samples <- gather(data, given, request)
  samples$original <- list(question = samples[["question"]], answer = samples[["answer"]])
  for (role in names(samples$names)) {
    convert <- if (role == "correct") as_marks else as_category
    samples[[role]] <- convert(samples[[role]], samples$names[[role]])
  }
  for (i in seq_along(samples$confidences)) {
    samples$confidences[[i]] <- as_numbers(samples$confidences[[i]], names(samples$confidences)[i])
  }
  samples
}

# Each role's values, as the library assigns them. `found` is what the responses gave.
gather <- function(data, given, request, found = NULL) {
  plan <- column_plan(request)
  samples <- list(rows = NROW(data), names = list(), confidences = list())
  for (column in plan$columns) {
    role <- column$role
    supplied <- if (column$extracted) "text" else role
    values <- if (column$index < 0) given[[supplied]] else .subset2(data, column$index + 1)
    if (column$extracted) {
      found <- found %||% core_extract(as_category(values, column$name), column$name)
      values <- found[[role]]
      if (role == "confidence" && length(values) > 0 && all(is.na(values))) {
        request$stated <- FALSE
        return(gather(data, given, request, found))
      }
    }
    samples <- with_column(samples, column, values)
  }
  for (note in plan$notes) warn(note)
  samples
}

with_column <- function(samples, column, values) {
  if (column$role != "confidence") {
    samples[[column$role]] <- values
    samples$names[[column$role]] <- column$name
  } else if (column$index < 0 && is.data.frame(values)) {
    samples$confidences <- as.list(values)
  } else {
    samples$confidences[[column$name]] <- values
  }
  samples
}

# Keeps the last plan, as making one costs more than a vote on one question.
column_plan <- local({
  last <- NULL
  function(request) {
    if (!identical(request, last$request)) {
      sent <- request
      sent$columns <- I(iconv(enc2utf8(paste(request$columns)), "UTF-8", "UTF-8", sub = "byte"))
      if (length(sent$chosen) == 0) sent$chosen <- NULL
      reply <- core_choose_columns(jsonlite::toJSON(sent, auto_unbox = TRUE, null = "null"))
      last <<- list(request = request, plan = jsonlite::parse_json(reply))
    }
    last$plan
  }
})

as_choice <- function(names, role) {
  if (!is.null(names) && !is_string(names) && !(role == "confidence" && is.character(names))) {
    refuse("`", role, "` must be the name of a column, in quotes, or NULL")
  }
  names %||% FALSE
}

with_vector <- function(main, given, role) {
  if (is.null(main) || !is.atomic(main)) refuse("`data` must be a data frame or a vector")
  for (other in names(given)) {
    if (!is.null(given[[other]]) && NROW(given[[other]]) != length(main)) {
      refuse("`", other, "` must have one value for each of the ", length(main), " samples")
    }
  }
  given[[role]] <- given[[role]] %||% main
  given
}

named_roles <- function(given) {
  if (length(given) == 0) return(given)
  if (inherits(given[[1]], "tact_model")) refuse("pass a model by name, as `model = `")
  keys <- names(given) %||% character(length(given))
  if (keys[1] == "") keys[1] <- "confidence"
  names(given) <- keys
  unknown <- keys[is.na(match(keys, roles)) | match(keys, keys) != seq_along(keys)]
  if (length(unknown) > 0) {
    refuse("unknown or repeated argument ", quoted(unknown), "; the columns are ", toString(roles))
  }
  given
}

#' The columns of a table of samples
#'
#' Samples come as a data frame, tibble or data.table with one row each, in any order. A column that
#' has the name of a role below plays that role. To choose another, pass its name, as in
#' `source = "model"`. To leave one unused, pass `NULL`. With a model, the columns that it was
#' fitted on are read by default.
#'
#' \describe{
#'   \item{`question`}{Which question the row belongs to. With `NULL`, all rows are one question.}
#'   \item{`answer`}{Text in any declared encoding, a factor, numbers or logicals. `NA` and blanks
#'     do not vote.}
#'   \item{`confidence`}{Numbers on any scale that might predict correctness, or `NA`. Name several
#'     columns to weigh them all; the first is the one that is ranked.}
#'   \item{`gold`}{The question's right answer, or `NA`.}
#'   \item{`correct`}{In place of `gold`: whether the sample is right.}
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

# The column that each role reads unless the user names another.
default_columns <- as.list(stats::setNames(roles, roles))

# The list that src/inputs.h reads: a vector for each role, and `names` for messages. `original` has
# the question and answer in the user's own types.
read_samples <- function(data, given, defaults = default_columns, needs = "answer") {
  given <- named_roles(given)
  samples <- if (is.data.frame(data)) {
    read_frame(data, given, defaults, needs)
  } else {
    read_vectors(data, given, needs)
  }
  warn_of_absent(attr(defaults, "fitted"), given, samples)
  samples <- without_redundant(samples, needs == "text" || !is.null(defaults$copy))
  samples$original <- list(question = samples$question, answer = samples$answer)
  for (role in roles[roles %in% names(samples)]) {
    convert <- if (role == "correct") as_marks else as_category
    samples[[role]] <- convert(samples[[role]], samples$names[[role]])
  }
  for (i in seq_along(samples$confidences)) {
    samples$confidences[[i]] <- as_numbers(samples$confidences[[i]], names(samples$confidences)[i])
  }
  samples
}

read_frame <- function(data, given, defaults, needs) {
  chosen <- choose_columns(data, given, defaults)
  samples <- list(rows = nrow(data), names = chosen, confidences = .subset(data, chosen$confidence))
  chosen$confidence <- NULL
  samples[names(chosen)] <- .subset(data, unlist(chosen))
  if (needs == "answer") samples <- with_answers(samples, !"confidence" %in% names(given))
  if (is.null(samples[[needs]])) refuse_absent(data, needs, needs)
  samples
}

read_vectors <- function(main, given, needs) {
  if (is.null(main) || !is.atomic(main)) refuse("`data` must be a data frame or a vector")
  samples <- list(rows = length(main), names = default_columns[needs], confidences = list())
  samples[[needs]] <- main
  for (role in names(given)) {
    values <- given[[role]]
    if (is.null(values)) next
    if (NROW(values) != length(main)) {
      refuse("`", role, "` must have one value for each of the ", length(main), " samples")
    }
    if (role == "confidence") {
      samples$confidences <- if (is.data.frame(values)) as.list(values) else given[role]
    } else {
      samples[[role]] <- values
      samples$names[[role]] <- role
    }
  }
  samples
}

with_answers <- function(samples, takes_stated) {
  if (!is.null(samples$answer) || is.null(samples$text)) return(samples)
  name <- samples$names$text
  found <- core_extract(as_category(samples$text, name), name)
  samples$answer <- found$answer
  samples$names$answer <- name
  if (takes_stated && length(samples$confidences) == 0) samples$confidences <- found["confidence"]
  samples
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

# The names of the columns to read, by role.
choose_columns <- function(data, given, defaults) {
  for (role in names(given)) check_choice(data, given[[role]], role)
  taken <- unlist(given)
  # With `gold = "answer"`, say, that column is not also the samples' answer.
  free <- c(names(data)[!names(data) %in% taken], intersect(names(data), "question"))
  chosen <- lapply(defaults, function(names) names[names %in% free])
  if (!is.null(given$correct)) chosen$gold <- NULL
  chosen[names(given)] <- given
  if (length(chosen$question) == 0 && !"question" %in% names(given)) {
    refuse_absent(data, "question", "question", ", or pass NULL if all rows are one question")
  }
  chosen[lengths(chosen) > 0]
}

check_choice <- function(data, names, role) {
  if (is.null(names)) return()
  if (!is_string(names) && !(role == "confidence" && is.character(names))) {
    refuse("`", role, "` must be the name of a column, in quotes, or NULL")
  }
  absent <- names[!names %in% names(data)]
  if (length(absent) > 0) refuse_absent(data, absent[1], role)
}

refuse_absent <- function(data, name, role, ...) {
  fail(
    "invalid_data", "there is no column ", quoted(name), " among ", quoted(names(data)),
    "; name one with `", role, " = `", ...
  )
}

warn_of_absent <- function(fitted, given, samples) {
  if (is.null(fitted)) return()
  read <- c(unlist(samples$names), names(samples$confidences))
  wanted <- unlist(fitted[!names(fitted) %in% names(given)])
  absent <- wanted[!wanted %in% read]
  if (length(absent) > 0) {
    warn("voting without a column that the model was fitted on: ", quoted(absent))
  }
}

without_redundant <- function(samples, finds_copies) {
  if (!is.null(samples$gold) && !is.null(samples$correct)) {
    samples[[if (all(is.na(samples$gold))) "gold" else "correct"]] <- NULL
  }
  if (!finds_copies || !is.null(samples$copy)) samples$text <- NULL
  samples
}

# The compiled code calls this too, with the library's status and message.
fail <- function(status, ...) {
  stop(errorCondition(paste0(...), class = c(paste0("tact_", status), "tact_error")))
}

refuse <- function(...) fail("invalid_argument", ...)

warn <- function(...) warning(warningCondition(paste0(...), class = "tact_warning"))

quoted <- function(words) toString(encodeString(words, quote = "\""), width = 200)

is_string <- function(x) is.character(x) && length(x) == 1 && !is.na(x)

is_number <- function(x) is.numeric(x) && length(x) == 1 && !is.na(x)

one_of <- function(value, choices, name) {
  if (!is_string(value) || !value %in% choices) {
    refuse("`", name, "` must be one of ", quoted(choices))
  }
  value
}

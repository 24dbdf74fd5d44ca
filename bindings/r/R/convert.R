# Columns of any class, as the bare vectors that the compiled code reads. None copies one that is
# already so.

check_vector <- function(x, name) {
  if (!(is.atomic(x) || inherits(x, "POSIXlt")) || length(x) != NROW(x)) {
    refuse_column(x, name, "one value in each row")
  }
}

refuse_column <- function(x, name, wanted) {
  kind <- c(setdiff(class(x), "AsIs"), typeof(x))[1]
  fail("invalid_data", "column ", quoted(name), " must hold ", wanted, ", but its class is ", kind)
}

as_category <- function(x, name) {
  check_vector(x, name)
  # A slice of a large factor keeps all the levels, which would cost more than its rows.
  if (is.factor(x) && is.character(levels(x)) && nlevels(x) <= length(x)) return(x)
  if (is.object(x) || is.complex(x) || is.raw(x)) as.character(x) else x
}

as_numbers <- function(x, name) {
  check_vector(x, name)
  if (is.double(x) && !is.object(x)) return(x)
  if (!is.numeric(x) && !is.logical(x) && !is.ordered(x) && !all(is.na(x))) {
    refuse_column(x, name, "numbers")
  }
  as.double(x)
}

as_marks <- function(x, name) {
  check_vector(x, name)
  if (is.logical(x)) return(x)
  marks <- if (is.numeric(x)) c(FALSE, TRUE)[match(x, 0:1)] else as.logical(x)
  bad <- which(is.na(marks) & !is.na(x))
  bad <- bad[x[bad] != ""]
  if (length(bad) > 0) {
    fail(
      "invalid_data", "row ", bad[1], " of column ", quoted(name), " is ",
      quoted(as.character(x[bad[1]])), ", not TRUE, FALSE, 1 or 0"
    )
  }
  marks
}

as_frame <- function(columns) {
  rows <- if (length(columns) > 0) length(columns[[1]]) else 0L
  attributes(columns) <- list(
    names = names(columns), class = "data.frame", row.names = .set_row_names(rows)
  )
  columns
}

# The library gives rows for the question and the answer, so both return in the type that they had.
as_decisions <- function(columns, samples) {
  columns$question <- unname(samples$original$question[columns$question])
  columns$answer <- unname(samples$original$answer[columns$answer])
  as_frame(columns)
}

# An array of JSON objects as a data frame, with NA for null.
as_records <- function(records, text = NULL, numbers) {
  column <- function(key, missing) vapply(records, function(x) x[[key]] %||% missing, missing)
  as_frame(c(
    sapply(text, column, NA_character_, simplify = FALSE),
    sapply(numbers, column, NA_real_, simplify = FALSE)
  ))
}

# A JSON document as a list, in which the keys in `numbers` are NA and not NULL if unmeasured.
as_document <- function(json, numbers = NULL) {
  document <- jsonlite::parse_json(json)
  for (key in numbers) document[[key]] <- as.double(document[[key]] %||% NA)
  c(document, json = json)
}

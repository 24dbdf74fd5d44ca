# bindings/r/dev says where the repository is; elsewhere, the tests that need it are skipped.
repo_path <- function(...) {
  testthat::skip_if(Sys.getenv("TACT_ROOT") == "", "TACT_ROOT is not set")
  file.path(Sys.getenv("TACT_ROOT"), ...)
}

read_table <- function(path, ...) {
  utils::read.csv(path, na.strings = "", encoding = "UTF-8", ...)
}

# JSON's null is NA, and "inf" and "-inf" are the infinities.
as_vector <- function(values) unlist(lapply(values, function(x) if (is.null(x)) NA else x))

as_doubles <- function(values) vapply(values, function(x) as.double(c(x, NA)[1]), 0)

# Checks the keys that `expected` gives, and numbers to within 1e-9.
expect_matches <- function(actual, expected, info = NULL) {
  agrees <- function(key) {
    want <- expected[[key]]
    if (key == "one_of") return(actual$answer %in% unlist(want))
    got <- actual[[key]]
    if (is.null(want)) return(is.null(got) || is.na(got))
    isTRUE(if (is.numeric(want)) abs(as.double(got) - want) <= 1e-9 else got == want)
  }
  wrong <- Filter(Negate(agrees), names(expected))
  testthat::expect(length(wrong) == 0, paste(
    info, "gave", deparse1(as.list(actual)[wrong]), "for", deparse1(expected[wrong])
  ))
}

expect_rows <- function(actual, expected, info = NULL) {
  testthat::expect_identical(nrow(actual), length(expected), info = info)
  for (i in seq_along(expected)) expect_matches(lapply(actual, `[[`, i), expected[[i]], info)
}

# R's strings cannot hold NUL, so such cases are left out.
for_each_case <- function(section, check) {
  cases <- jsonlite::read_json(repo_path("tests", "vectors.json"))[[section]]
  testthat::expect_gt(length(cases), 0)
  for (case in cases) {
    if ("has_nul" %in% names(case)) next
    info <- if ("name" %in% names(case)) case$name else deparse1(case)
    if ("error" %in% names(case)) {
      testthat::expect_error(check(case, info), class = paste0("tact_", case$error), info = info)
    } else {
      check(case, info)
    }
  }
}

samples_from <- function(columns) {
  samples <- lapply(columns, as_vector)
  if (!is.null(columns$confidence)) samples$confidence <- as_doubles(columns$confidence)
  if (length(columns$question) == 0) samples <- list(question = integer(), answer = integer())
  as.data.frame(samples)
}

# Some cases give a gamma and no confidence, on purpose.
run_case <- function(call, case) {
  suppressWarnings(
    do.call(call, c(list(samples_from(case$samples)), case$options)),
    classes = "tact_warning"
  )
}

simulated <- tact_simulate(kappa = 0.1, questions = 400, seed = 1)
model <- tact_fit(simulated)
comparison <- tact_compare(simulated, seed = 1)

# The majority says "a", and the confident say "b".
contested <- data.frame(
  question = "q", answer = c("a", "a", "a", "b", "b"), confidence = c(0.2, 0.3, 0.4, 0.8, 0.9)
)

# Checks the type of each option. The library checks its range, and has the default for a NULL.
settings <- function(...) {
  given <- list(...)
  for (name in names(given)) {
    if (!is.null(given[[name]])) given[[name]] <- setting(given[[name]], name)
  }
  given
}

setting <- function(value, name) {
  expect <- function(holds, kind) if (holds) value else refuse("`", name, "` must be ", kind)
  switch(name,
    model = loaded_model(check_model(value)$json),
    matching = match(one_of(value, matchings, name), matchings),
    rule = ,
    cell = expect(is_string(value), "one string"),
    trust_majority = expect(isTRUE(value) || isFALSE(value), "TRUE or FALSE"),
    gamma = ,
    kappa = ,
    min_probability = ,
    tolerance = expect(is_number(value), "one number"),
    seed = expect(is_whole(value, 2^53), "one whole number"),
    expect(is_whole(value, .Machine$integer.max), "one integer")
  )
}

# Keeps the last model's bytes, as loading costs more than a vote on one question.
loaded_model <- local({
  last <- NULL
  function(json) {
    if (!identical(json, last$json)) last <<- list(json = json, bytes = core_model_load(json))
    last$bytes
  }
})

# In the order of enum tact_matching.
matchings <- c("merge", "ordered", "exact")

is_whole <- function(x, largest) is_number(x) && abs(x) <= largest && x == trunc(x)

seed_or_draw <- function(seed) seed %||% sample.int(.Machine$integer.max, 1)

`%||%` <- function(x, otherwise) if (is.null(x)) otherwise else x

# Calls core(..., options), with the listener that the option `tact.progress` asks for.
with_progress <- function(core, ..., options) {
  wanted <- getOption("tact.progress", interactive())
  if (is.function(wanted)) {
    options$progress <- wanted
  } else if (isTRUE(wanted)) {
    bar <- progress_bar()
    on.exit(bar$close())
    options$progress <- bar$show
  }
  core(..., options)
}

# Appears only once a call has run for a second.
progress_bar <- function() {
  start <- proc.time()[["elapsed"]]
  bar <- NULL
  list(
    show = function(done, total) {
      if (is.null(bar) && proc.time()[["elapsed"]] - start > 1) {
        bar <<- utils::txtProgressBar(style = 3, file = stderr())
      }
      if (!is.null(bar)) utils::setTxtProgressBar(bar, done / max(total, 1))
    },
    close = function() if (!is.null(bar)) close(bar)
  )
}

#' Save and load as JSON
#'
#' A model, a comparison and an online fit each have one JSON form, which the `tact` command and
#' every other language read and write.
#'
#' @param x A model, a comparison or an online fit.
#' @param file A path or a connection. A path is replaced whole, or left as it was.
#' @param json A string.
#' @return `tact_read()` and `tact_from_json()` give the object, `tact_to_json()` a string, and
#'   `tact_write()` its `x`, invisibly.
#' @examples
#' file <- tempfile(fileext = ".json")
#' tact_write(tact_fit(flan_t5), file)
#' tact_read(file)
#' @export
tact_write <- function(x, file) {
  json <- tact_to_json(x)
  if (is_string(file)) replace_file(file, json) else writeLines(json, file, useBytes = TRUE)
  invisible(x)
}

# Replaces a file whole, or leaves it as it was. It keeps a link, and the file's permissions.
replace_file <- function(path, text) {
  target <- normalizePath(path, mustWork = FALSE)
  # A pipe or a device has no size, and is not ours to replace.
  if (isTRUE(file.size(target) == 0)) return(write_whole(target, text))
  draft <- tempfile(".tact-", dirname(target))
  on.exit(unlink(draft))
  if (file.exists(target) && file.create(draft)) Sys.chmod(draft, file.mode(target), FALSE)
  write_whole(draft, text)
  if (!file.rename(draft, target)) refuse("cannot replace ", quoted(path))
}

# R only warns of a write that fails as the file is closed.
write_whole <- function(path, text) {
  withCallingHandlers(
    {
      connection <- file(path, "wb", raw = TRUE)
      tryCatch(writeLines(text, connection, useBytes = TRUE), finally = close(connection))
    },
    warning = function(problem) refuse(conditionMessage(problem))
  )
}

#' @rdname tact_write
#' @export
tact_read <- function(file) {
  if (is_string(file) && !utils::file_test("-f", file)) refuse("there is no file ", quoted(file))
  tact_from_json(paste(readLines(file, encoding = "UTF-8", warn = FALSE), collapse = "\n"))
}

#' @rdname tact_write
#' @export
tact_to_json <- function(x) {
  if (!inherits(x, c("tact_model", "tact_comparison"))) {
    refuse("`x` must be a model, a comparison or an online fit")
  }
  x[["state"]] %||% x[["json"]]
}

#' @rdname tact_write
#' @export
tact_from_json <- function(json) {
  if (!is_string(json)) refuse("`json` must be one string")
  has_format <- function(name) {
    grepl(sprintf("\"format\"\\s*:\\s*\"%s\"", name), json, perl = TRUE, useBytes = TRUE)
  }
  if (has_format("tact-online")) return(new_online(core_online_load(json)))
  is_comparison <- has_format("tact-comparison")
  # The library checks the document before R parses it.
  if (is_comparison) core_report(json) else core_model_load(json)
  json <- sub("^\ufeff", "", enc2utf8(json))
  if (is_comparison) new_comparison(json) else new_model(json)
}

# What R shares with the rest of the repository: the command, the fixtures and the manual.

command <- function(...) {
  testthat::skip_if(Sys.getenv("TACT_COMMAND") == "", "TACT_COMMAND is not set")
  output <- system2(Sys.getenv("TACT_COMMAND"), shQuote(c(...)), stdout = TRUE, stderr = FALSE)
  testthat::expect_null(attr(output, "status"))
  output
}

test_that("a model decides alike in R and on the command line, whichever fitted it", {
  samples <- repo_path("examples", "data", "samples.csv")
  from_r <- withr::local_tempfile()
  from_command <- withr::local_tempfile()
  tact_write(tact_fit(flan_t5), from_r)
  command("fit", samples, "-o", from_command)
  expect_identical(coef(tact_read(from_r)), coef(tact_read(from_command)))
  for (file in c(from_r, from_command)) {
    theirs <- jsonlite::fromJSON(command("vote", samples, "--model", file, "--format", "json"))
    expect_equal(predict(tact_read(file), flan_t5, gold = NULL), theirs, tolerance = 1e-14)
  }
})

test_that("the saved model and online state give the saved decisions", {
  samples <- read_table(repo_path("tests", "fixtures", "samples.csv"))
  expected <- jsonlite::read_json(repo_path("tests", "fixtures", "decisions.json"))
  saved <- function(name) tact_read(repo_path("tests", "fixtures", name))
  expect_rows(predict(saved("model.json"), samples), expected$vote)
  expect_rows(predict(saved("online.json"), samples), expected$online)
})

test_that("the manual's examples run, and print the lines that follow #>", {
  pages <- lapply(Sys.glob(repo_path(c("README.md", "docs/*.md"))), readLines)
  expect_match(unlist(pages), "^```r$", all = FALSE)
  withr::local_dir(withr::local_tempdir())
  withr::local_pdf(NULL)
  for (lines in pages) {
    fences <- startsWith(lines, "```")
    code <- lines[!fences & c("", lines[fences])[cumsum(fences) + 1] == "```r"]
    printed <- capture.output(source(exprs = parse(text = code), local = TRUE, print.eval = TRUE))
    shown <- sub("^#> ?", "", code[startsWith(code, "#>")])
    expect_identical(setdiff(trimws(shown), trimws(printed)), character())
  }
})

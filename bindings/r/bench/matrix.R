# R's part in bench/matrix/run.py, which describes the exchange.
library(tact)
data.table::setDTthreads(1)

job_named <- function(name, table, path) {
  labelled <- table[c("question", "answer", "confidence", "gold")]
  samples <- labelled[-4]
  if (name == "vote on codes") samples$answer <- factor(samples$answer, unique(samples$answer))
  model <- tact_read(paste0(path, ".json"))
  switch(sub(" .*", "", name),
    scores = \() tact_scores(samples$confidence),
    vote = \() tact_vote(samples, gamma = 1),
    probability = \() tact_vote(samples, model = model),
    stop = \() tact_stop(samples, budget = 10000),
    replay = \() tact_replay(samples, budget = 10000),
    fit = \() tact_fit(labelled, rule = sub("fit ", "", name)),
    compare = \() tact_compare(labelled),
    online = \() update(tact_online(), labelled),
    answer = \() tact_answer_keys(samples$answer),
    extract = \() tact_extract(table$text),
    copies = \() tact_copies(table)
  )
}

least_seconds <- function(job) {
  now <- \() as.numeric(Sys.time())
  least <- Inf
  deadline <- now() + 0.5
  while ((start <- now()) < deadline) {
    job()
    least <- min(least, now() - start)
  }
  least
}

loaded <- ""
input <- file("stdin")
cases <- strsplit(readLines(input), "\t")
close(input)
for (case in cases) {
  if (case[1] != loaded) {
    loaded <- case[1]
    text <- list(character = c("answer", "gold"))
    table <- data.table::fread(loaded, colClasses = text, data.table = FALSE, showProgress = FALSE)
  }
  job <- job_named(case[2], table, loaded)
  invisible(gc())
  cat(least_seconds(job), "\n")
}

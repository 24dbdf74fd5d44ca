# Times each feature beside plain R or data.table, on one thread, and prints Markdown rows.
# Arguments, if any, are patterns that pick jobs by name.
library(tact)
library(data.table)
setDTthreads(1)
set.seed(1)

here <- dirname(sub("--file=", "", grep("^--file=", commandArgs(), value = TRUE)))
peers <- new.env()
sys.source(file.path(here, "peers.R"), peers)
wanted <- paste(commandArgs(trailingOnly = TRUE), collapse = "|")

mean_time <- function(call, repeats) {
  start <- Sys.time()
  for (i in seq_len(repeats)) call()
  as.double(Sys.time() - start, units = "secs") / repeats
}

# The best of five runs, each at least 30 ms long.
seconds <- function(call) {
  repeats <- ceiling(0.03 / mean_time(call, 1))
  min(replicate(5, mean_time(call, repeats)))
}

duration <- function(time) paste(format(signif(1000 * time, 3), big.mark = ","), "ms")

# `agree` is given both results, and holds the peer to doing the same job.
row <- function(job, input, ours, peer, theirs, agree = function(a, b) isTRUE(all.equal(a, b))) {
  if (!grepl(wanted, job)) return(invisible())
  if (!agree(ours(), theirs())) stop("the peer disagrees on ", job)
  times <- c(seconds(ours), seconds(theirs))
  cat(sprintf(
    "| R: %s | %s | %s | %s | %s | %.1f\u00d7 |\n",
    job, input, duration(times[1]), peer, duration(times[2]), times[2] / times[1]
  ))
}

same_winners <- function(ours, theirs) {
  theirs <- theirs[match(ours$question, theirs$question), ]
  isTRUE(all.equal(ours$share, theirs$share)) && all(ours$tied | ours$answer == theirs$answer)
}

grouped <- tact_simulate(kappa = 0.2, questions = 62500, samples = 16)
grouped$question <- sprintf("question-%d", grouped$question)
# Questions have answers of their own, from 1,000 spellings.
shift <- rep(sample(990, 62500, replace = TRUE), each = 16)
grouped$answer <- sprintf("%d", grouped$answer + shift)
grouped$gold <- sprintf("%d", grouped$gold + shift)
tables <- list(grouped = grouped, shuffled = grouped[sample(nrow(grouped)), ])
model <- tact_fit(grouped, rule = "tact")

for (layout in names(tables)) {
  labelled <- tables[[layout]]
  samples <- labelled[c("question", "answer", "confidence")]
  table <- as.data.table(labelled)
  input <- paste("1M rows,", layout)
  row(
    "vote", input, function() tact_vote(samples, gamma = 1),
    "data.table", function() peers$vote(table, 1), same_winners
  )
  row(
    "majority", input, function() tact_vote(samples),
    "data.table", function() peers$majority(table), same_winners
  )
  row(
    "tally", input, function() tact_tally(samples, gamma = 1),
    "data.table", function() peers$tally(table, 1),
    function(a, b) isTRUE(all.equal(sort(a$answers$score), sort(b$score)))
  )
  row(
    "predict, with probabilities", input, function() predict(model, samples),
    "data.table, with none", function() peers$vote(table, model$gamma), same_winners
  )
  row(
    "fit", input, function() tact_fit(labelled)$somers_d,
    "data.table, Somers' D alone", function() peers$somers_d(table)
  )
  row(
    "stop", input, function() tact_stop(samples, budget = 40),
    "data.table", function() peers$settled(table),
    function(a, b) identical(a$more == 0, b$settled[match(a$question, b$question)])
  )
  row(
    "replay", input, function() tact_replay(samples, budget = 16),
    "data.table, samples used alone", function() peers$replay(table, 16),
    function(a, b) identical(a$samples, b$used[match(a$question, b$question)])
  )
}

one <- grouped[1:16, ]
row(
  "vote", "one question", function() tact_vote(one$answer, one$confidence, gamma = 1)$answer,
  "plain R", function() peers$vote_once(one$answer, one$confidence, 1)$answer
)

scores <- runif(1000)
row("scores", "1,000 values", function() tact_scores(scores), "plain R", function() {
  peers$scores(scores)
})

few <- grouped[seq_len(16000), ]
row(
  "compare", "1,000 questions", function() tact_compare(few)$rules,
  "data.table, 9 values of gamma alone", function() peers$compare(as.data.table(few)),
  function(a, b) abs(a$accuracy[a$rule == "tact"] - max(b)) < 0.02
)
row(
  "online fit", "1,000 questions", function() update(tact_online(rule = "tact"), few)$somers_d,
  "data.table, each window's D alone", function() peers$online(as.data.table(few))
)

spelt <- sprintf(sample(c("%d", "%d.0", "%d.50", "%d,000"), 1e5, TRUE), sample(999, 1e5, TRUE))
row(
  "answer keys", "100,000 numbers", function() tact_answer_keys(spelt),
  "plain R, numbers alone", function() as.character(as.numeric(gsub(",", "", spelt, fixed = TRUE))),
  function(a, b) identical(match(a, a), match(b, b))
)

words <- replicate(2000, paste(sample(letters, sample(3:8, 1)), collapse = ""))
responses <- sprintf(
  "%s. The answer is \\boxed{%d}. Confidence: %d%%",
  replicate(4000, paste(sample(words, 150), collapse = " ")), 1:4000, sample(11:99, 4000, TRUE)
)
row(
  "extract", "4,000 texts of 1 KB", function() tact_extract(responses),
  "plain R, two patterns", function() peers$extract(responses)
)

texts <- data.frame(question = rep(1:10, each = 16), text = responses[sample(40, 160, TRUE)])
row(
  "copies", "10 questions, 16 texts of 1 KB", function() tact_copies(texts),
  "plain R", function() peers$copies(texts)
)

logprobs <- replicate(2000, -rexp(500), simplify = FALSE)
row(
  "log-probabilities", "2,000 samples of 500 tokens", function() tact_logprob_confidence(logprobs),
  "plain R", function() vapply(logprobs, function(x) mean(x[x > -9999], na.rm = TRUE), 0)
)

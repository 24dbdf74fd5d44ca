# The vote of files.py in data.table. Prints the seconds that it took.
library(data.table)

words <- commandArgs(trailingOnly = TRUE)
gamma <- as.numeric(words[3])
setDTthreads(as.integer(words[4]))
start <- Sys.time()

samples <- fread(words[1], colClasses = c("character", "character", "numeric"))
if (gamma == 0) {
  tally <- samples[, list(votes = .N), by = list(question, answer)][, score := votes]
} else {
  # One sort and one ranking of the whole table are much faster than one for each question.
  samples[, id := chmatch(question, unique(question))]
  setorder(samples, id, confidence)
  sizes <- tabulate(samples$id)
  before <- cumsum(sizes) - sizes
  samples[, z := qnorm((frankv(list(id, confidence)) - before[id]) / (sizes[id] + 1))]
  moments <- samples[, list(centre = mean(z), spread = sd(z)), by = id]
  moments[, spread := fifelse(spread > 0, spread * sqrt(1 - 1 / sizes), Inf, Inf)]
  samples[, weight := exp(gamma * (z - moments$centre[id]) / moments$spread[id])]
  tally <- samples[, list(votes = .N, score = sum(weight)), by = list(question, answer)]
}
setorder(tally, -score)
decisions <- tally[, list(
  answer = first(answer), share = first(score), total = sum(score),
  votes = first(votes), samples = sum(votes)
), by = question]
fwrite(decisions[, share := share / total][, total := NULL], words[2])

cat(as.numeric(Sys.time() - start, units = "secs"))

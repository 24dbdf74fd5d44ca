# What an R user would write without tact. Every step over groups is one that data.table runs in C.
library(data.table)

# The linter takes the names of columns for unbound variables.
# nolint start: object_usage_linter.

# Numbers the questions, and ranks within them by one sort of the whole table.
ranked <- function(samples) {
  rows <- setDT(as.list(samples))
  rows <- rows[order(question, confidence)]
  id <- rleid(rows$question)
  sizes <- tabulate(id)
  run <- rleidv(list(id, rows$confidence))
  ties <- tabulate(run)
  midrank <- (cumsum(ties) - (ties - 1) / 2)[run] - (cumsum(sizes) - sizes)[id]
  set(rows, j = c("id", "size", "place"), value = list(id, sizes[id], midrank))
}

tally <- function(samples, gamma) {
  rows <- ranked(samples)
  v <- qnorm(rows$place / (rows$size + 1))
  moments <- setDT(list(id = rows$id, v = v))[, .(mean = mean(v), sd = sd(v)), id]
  spread <- moments$sd * sqrt(1 - 1 / tabulate(rows$id))
  scale <- fifelse(spread > 1e-8, gamma / spread, 0, 0)
  set(rows, j = "weight", value = exp((v - moments$mean[rows$id]) * scale[rows$id]))
  rows[, .(question = first(question), score = sum(weight), votes = .N), .(id, answer)]
}

leaders <- function(answers, by) {
  setorderv(answers, c(by, "score"), c(1, -1))
  totals <- answers[, .(total = sum(score), samples = sum(votes)), by]
  best <- answers[!duplicated(answers, by = by)]
  set(best, j = c("share", "samples"), value = list(
    best$score / totals$total, totals$samples
  ))
}

vote <- function(samples, gamma) leaders(tally(samples, gamma), "id")

counts <- function(samples) samples[, .(votes = .N, score = .N), .(question, answer)]

majority <- function(samples) leaders(counts(samples), "question")

somers_d <- function(samples) {
  rows <- ranked(samples)
  sums <- rows[answer == gold, .(right = .N, n = first(size), sum_rank = sum(place)), id]
  sums[, sum(2 * sum_rank - right * (n + 1)) / sum(right * (n - right))]
}

# Adaptive-Consistency, from a table of every pair of counts.
is_settled <- function(first, second) {
  most <- max(first)
  outer(0:most, 0:most, function(a, b) pbeta(0.5, b + 1, a + 1) >= 0.95)[cbind(first, second) + 1]
}

settled <- function(samples) {
  answers <- samples[, .(votes = .N), .(question, answer)][order(question, -votes)]
  top <- answers[, .(first = votes[1], second = votes[2]), question]
  top[, .(question, settled = is_settled(first, fcoalesce(second, 0L)))]
}

# All questions take their next sample together.
replay <- function(samples, budget) {
  questions <- unique(samples$question)
  id <- chmatch(samples$question, questions)
  votes <- rowidv(list(id, samples$answer))
  first <- second <- integer(length(questions))
  used <- tabulate(id)
  turns <- split(seq_along(id), rowidv(id))
  for (turn in seq_along(turns)) {
    q <- id[turns[[turn]]]
    count <- votes[turns[[turn]]]
    second[q] <- fifelse(count > first[q], second[q], pmax(second[q], count))
    first[q] <- pmax(first[q], count)
    done <- q[is_settled(first[q], second[q]) | first[q] - second[q] > budget - turn]
    used[done] <- pmin(used[done], turn)
  }
  list(question = questions, used = used)
}

compare <- function(samples) {
  vapply(c(-4, -2, -1, -0.5, 0, 0.5, 1, 2, 4), function(gamma) {
    winners <- vote(samples, gamma)
    mean(winners$answer == samples$gold[match(winners$question, samples$question)])
  }, 0)
}

online <- function(samples) {
  id <- rleid(samples$question)
  for (end in seq(200, max(id), by = 50)) d <- somers_d(samples[id <= end & id > end - 500])
  d
}

# nolint end

scores <- function(x) {
  v <- qnorm(rank(x) / (length(x) + 1))
  v <- v - mean(v)
  v / sqrt(mean(v^2))
}

vote_once <- function(answer, confidence, gamma) {
  sums <- rowsum(exp(gamma * scores(confidence)), answer)
  best <- which.max(sums)
  list2DF(list(answer = rownames(sums)[best], share = sums[best] / sum(sums)))
}

extract <- function(texts) {
  capture <- function(pattern) {
    found <- regexpr(pattern, texts, perl = TRUE)
    start <- attr(found, "capture.start")
    substring(texts, start, start + attr(found, "capture.length") - 1)
  }
  data.frame(
    answer = capture("\\\\boxed\\{([^}]*)\\}"),
    confidence = as.numeric(capture("Confidence: *([0-9.]+)%")) / 100
  )
}

copies <- function(samples) {
  grams <- lapply(samples$text, function(x) unique(substring(x, 1:(nchar(x) - 4), 5:nchar(x))))
  vapply(seq_along(grams), function(i) {
    Find(function(j) {
      shared <- sum(grams[[i]] %in% grams[[j]])
      shared >= 0.95 * (length(grams[[i]]) + length(grams[[j]]) - shared)
    }, which(samples$question == samples$question[i]))
  }, 0L)
}

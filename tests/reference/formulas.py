"""The method, worked slowly at 50 digits. It shares nothing with the library."""

import math
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from mpmath import mp

mp.dps = 50

Real = Any  # an mpmath number
Answer = int | str | None
NU = mp.mpf("1.2816")
WINDOW = 2048


def quantile(p: Real) -> Real:
    return mp.sqrt(2) * mp.erfinv(2 * p - 1)


def mean(values: Sequence[Real]) -> Real:
    return mp.fsum(values) / len(values)


def scores(confidences: Sequence[float]) -> list[Real]:
    """Standardised normal quantiles of the midranks. A missing confidence scores 0."""
    known = [c for c in confidences if not math.isnan(c)]
    if len(set(known)) < 2:
        return [mp.zero] * len(confidences)
    normal = {
        c: quantile((sum(x < c for x in known) + mp.mpf(known.count(c) + 1) / 2) / (len(known) + 1))
        for c in set(known)
    }
    centre = mean([normal[c] for c in known])
    spread = mp.sqrt(mean([(normal[c] - centre) ** 2 for c in known]))
    return [mp.zero if math.isnan(c) else (normal[c] - centre) / spread for c in confidences]


def leaders(
    answers: Sequence[Answer], confidences: Sequence[float], gamma: Real
) -> tuple[list[Answer], Real]:
    """The answers that lead the weighted vote, and their share. No answer may be missing."""
    totals: dict[Answer, Real] = {}
    for answer, score in zip(answers, scores(confidences), strict=True):
        totals[answer] = totals.get(answer, 0) + mp.exp(max(-50, min(50, gamma * score)))
    best = max(totals.values())
    tied = [answer for answer, total in totals.items() if best - total <= 1e-9 * max(best, 1)]
    return tied, best / mp.fsum(totals.values())


def somers_d(questions: Sequence[Sequence[tuple[bool, float]]]) -> tuple[int, Real, Real]:
    """The informative questions, pooled D and its error, from (right, confidence) by question."""
    parts = []
    for question in questions:
        known = [(right, c) for right, c in question if not math.isnan(c)]
        pairs = [(a, b) for right, a in known if right for other, b in known if not other]
        if not pairs:
            continue
        m = len(known)
        ties = sum(t**3 - t for t in Counter(c for _, c in known).values())
        variance = mp.mpf(len(pairs) * (m + 1)) / 12 * (1 - mp.mpf(ties) / (m**3 - m))
        parts.append((sum((a > b) - (a < b) for a, b in pairs), len(pairs), variance))
    s, n, v = (mp.fsum(column) for column in zip(*parts, strict=True))
    without = [(s - own_s) / (n - own_n) for own_s, own_n, _ in parts]
    centre = mean(without)
    jackknife = mp.sqrt((len(parts) - 1) * mean([(d - centre) ** 2 for d in without]))
    return len(parts), s / n, max(2 * mp.sqrt(v) / n, jackknife, 1 / (2 * mp.sqrt(n)))


def gamma_from(d: Real, error: Real, share_right: Real) -> Real:
    if abs(d) <= NU * error:
        return mp.zero
    shrunk = min(abs(d) * (1 - (NU * error / d) ** 2), 1 - mp.mpf("1e-9"))
    z = quantile((1 + shrunk) / 2)
    p = max(mp.mpf("0.05"), min(mp.mpf("0.95"), share_right))
    return mp.sign(d) * min(4, z * mp.sqrt(2 + 4 * p * (1 - p) * z**2))


def more_samples(answers: Sequence[Answer], budget: int) -> int:
    """Adaptive-Consistency: the fewest further votes for the leader after which it would stop."""
    counts = sorted(Counter(a for a in answers if a is not None).values(), reverse=True)
    first, second = [*counts, 0, 0][:2]
    left = max(0, budget - len(answers))
    for more in range(left):
        sure = mp.betainc(first + more + 1, second + 1, 0.5, 1, regularized=True) >= 0.95
        if sure or first + more - second > left - more:
            return more
    return left


def pass_at(k: int, right: int, graded: int) -> Fraction:
    return 1 - Fraction(math.comb(graded - right, k), math.comb(graded, k))


def logprob_confidence(
    measure: str, sampled: Sequence[float], top: Sequence[Sequence[float]]
) -> Real:
    def present(values: Sequence[float]) -> list[float]:
        return [value for value in values if value > -9999]

    if measure in ("mean", "min"):
        values = present(sampled)
        return math.nan if not values else mean(values) if measure == "mean" else min(values)
    tokens = [-mean(present(values)) for values in top if present(values)]
    if not tokens:
        return math.nan
    windows = sorted(mean(tokens[i : i + WINDOW]) for i in range(max(1, len(tokens) - WINDOW + 1)))
    return {
        "top-mean": mean(tokens),
        "top-tail": mean(tokens[-WINDOW:]),
        "top-lowest": windows[0],
        "top-bottom": mean(windows[: max(1, len(windows) // 10)]),
    }[measure]


def first_copies(texts: Sequence[str | None]) -> list[int]:
    """For each text, the first that a chain of 95% shared 5-grams links it to."""
    tidy = [" ".join((text or "").split()) for text in texts]
    grams = [{t[i : i + 5] for i in range(max(1, len(t) - 4))} if t else set() for t in tidy]
    first = list(range(len(texts)))
    for i, a in enumerate(grams):
        for j, b in enumerate(grams[:i]):
            if a and 100 * len(a & b) >= 95 * len(a | b):
                kept, dropped = sorted((first[i], first[j]))
                first = [kept if row == dropped else row for row in first]
    return first

"""The vote of files.py in DuckDB or polars. Prints the seconds that it took.

Neither has a normal quantile, so both look it up by a question's size and twice the midrank.
"""

import sys
import time
from statistics import NormalDist

import duckdb
import polars as pl


def quantiles(most_samples: int) -> list[float]:
    """Entry m * 2 * most_samples + 2 * midrank - 1 is for a question of m samples."""
    return [
        NormalDist().inv_cdf(twice / 2 / (m + 1)) if twice <= 2 * m else 0.0
        for m in range(most_samples + 1)
        for twice in range(1, 2 * most_samples + 1)
    ]


def with_duckdb(source: str, target: str, gamma: float, threads: int, most_samples: int) -> None:
    types = "{question: 'VARCHAR', answer: 'VARCHAR', confidence: 'DOUBLE'}"
    if source.endswith("csv"):
        samples = f"read_csv('{source}', header = true, auto_detect = false, columns = {types})"
    elif source.endswith("arrays.jsonl"):
        types = "{question: 'VARCHAR', answer: 'VARCHAR[]', confidence: 'DOUBLE[]'}"
        confidence = ", unnest(confidence) AS confidence" if gamma else ""
        samples = f"""(SELECT question, unnest(answer) AS answer {confidence}
            FROM read_json('{source}', format = 'newline_delimited', columns = {types}))"""
    else:
        samples = f"read_json('{source}', format = 'newline_delimited', columns = {types})"
    weighed = f"SELECT question, answer, 1 AS weight FROM {samples}"
    if gamma:
        weighed = f"""
            WITH ranked AS (
                SELECT question, answer,
                    count(*) OVER whole * {2 * most_samples}
                    + rank() OVER up + count(*) OVER up AS i
                FROM {samples}
                WINDOW up AS (PARTITION BY question ORDER BY confidence),
                    whole AS (PARTITION BY question ORDER BY confidence
                              ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)),
            scored AS MATERIALIZED (
                SELECT question, answer, ({quantiles(most_samples)}::DOUBLE[])[i] AS z FROM ranked),
            moments AS (SELECT question, avg(z) AS mean, stddev_pop(z) AS sd FROM scored GROUP BY 1)
            SELECT question, answer, if(sd > 0, exp({gamma} * (z - mean) / sd), 1) AS weight
            FROM scored JOIN moments USING (question)"""
    duckdb.sql(f"""
        SET threads = {threads}; SET preserve_insertion_order = false;
        SET enable_progress_bar = false;
        COPY (
            SELECT question, arg_max(answer, score) AS answer, max(score) / sum(score) AS share,
                arg_max(votes, score) AS votes, sum(votes) AS samples
            FROM (SELECT question, answer, sum(weight) AS score, count(*) AS votes
                  FROM ({weighed}) GROUP BY ALL)
            GROUP BY question
        ) TO '{target}'""")


def with_polars(source: str, target: str, gamma: float, _threads: int, most_samples: int) -> None:
    schema = pl.Schema({"question": pl.String, "answer": pl.String, "confidence": pl.Float64})
    if source.endswith("csv"):
        samples = pl.scan_csv(source, schema=schema)
    elif source.endswith("arrays.jsonl"):
        lists = ["answer", "confidence"] if gamma else ["answer"]
        schema = pl.Schema({n: pl.List(schema[n]) for n in lists})
        schema["question"] = pl.String
        samples = pl.scan_ndjson(source, schema=schema).explode(lists)
    else:
        samples = pl.scan_ndjson(source, schema=schema)
    score = pl.len()
    if gamma:
        twice_rank = (2 * pl.col("confidence").rank().over("question")).cast(pl.UInt32)
        index = pl.len().over("question") * 2 * most_samples + twice_rank - 1
        z = pl.col("z")
        standard = (z - z.mean().over("question")) / z.std(ddof=0).over("question")
        samples = samples.with_columns(
            z=pl.lit(pl.Series(quantiles(most_samples))).gather(index)
        ).with_columns(weight=(gamma * standard.fill_nan(0)).exp())
        score = pl.col("weight").sum()
    samples.group_by("question", "answer").agg(score=score, votes=pl.len()).group_by(
        "question"
    ).agg(
        answer=pl.col("answer").max_by("score"),
        share=pl.col("score").max() / pl.col("score").sum(),
        votes=pl.col("votes").max_by("score"),
        samples=pl.col("votes").sum(),
    ).sink_csv(target)


if __name__ == "__main__":
    peer, source, target, gamma, threads, most_samples = sys.argv[1:]
    vote = {"duckdb": with_duckdb, "polars": with_polars}[peer]
    start = time.perf_counter()
    vote(source, target, float(gamma), int(threads), int(most_samples))
    print(time.perf_counter() - start)

/*
 * tact: vote on a language model's answers, trusting their confidence as far as it has earned.
 *
 * A model answers a QUESTION several times. Each SAMPLE has an ANSWER and a CONFIDENCE: any number
 * that might predict correctness. The usual sequence is
 *
 *     tact_fit         samples -> a model and its report, as JSON
 *     tact_model_load  JSON -> bytes that the other calls read
 *     tact_vote        samples and those bytes -> one decision a question
 *
 * This header is C99 and is the whole contract. These rules hold for every call:
 *
 * Memory.   The caller owns all of it, and the library keeps no pointer after it returns. Every
 *           output has a capacity and reports the length that it needs. A capacity that is too
 *           small gives TACT_BUFFER_TOO_SMALL and that length, so NULL and 0 ask for the size.
 *           Nothing is written past a capacity. After a failure, outputs hold nothing of use.
 * Errors.   A call returns a status. On failure it fills `error`, unless that is NULL.
 * Threads.  There is no mutable global state. Calls may share any input, models included.
 * Text.     UTF-8 with a length, so it may hold NUL. Only names end in NUL.
 * Structs.  A struct that begins with `size` may grow at its end. Set `size` to its sizeof and zero
 *           the fields that you do not use. The other structs never change.
 * Results.  None depends on the order of samples or questions (tact_replay and the online fit
 *           apart), on how a batch is split, on threads, on the instruction set or on the locale.
 */
#ifndef TACT_H
#define TACT_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Version and limits ---------------------------------------------------------------------- */

#define TACT_VERSION "0.1.0"

/* The version of the library that is loaded, in the form of TACT_VERSION. */
const char *tact_version(void);

/* Input past a limit gives TACT_LIMIT_EXCEEDED. */
#define TACT_MAX_ROWS 2000000000          /* samples, or questions, in one call */
#define TACT_MAX_QUESTION_SAMPLES 1000000 /* samples of one question */
#define TACT_MAX_CONFIDENCES 256          /* confidence columns */
#define TACT_MAX_NAMES 100000             /* distinct groups, or sources, in a fit */
#define TACT_MAX_NAME_BYTES 1024          /* the name of a column, group or source */
#define TACT_MAX_TEXT_BYTES 268435456     /* one answer or text; one JSON document */
#define TACT_MAX_WINDOW 10000             /* questions that an online fit remembers */
#define TACT_MAX_ALIKE_PAIRS 200000000    /* pairs of one question's texts that are nearly copies */

/* ---- Errors ---------------------------------------------------------------------------------- */

enum tact_status {
  TACT_OK = 0,
  TACT_INVALID_ARGUMENT = 1, /* a NULL, a falling offset, an option out of range */
  TACT_INVALID_DATA = 2,     /* the samples cannot be used as they are */
  TACT_BUFFER_TOO_SMALL = 3,
  TACT_INVALID_MODEL = 4, /* a model or an online state is damaged, or from a newer version */
  TACT_LIMIT_EXCEEDED = 5,
  TACT_CANCELLED = 6,
  TACT_OUT_OF_MEMORY = 7,
  TACT_INTERNAL_ERROR = 8
};

/* "ok", "invalid_argument" and so on; "unknown" for any other number. */
const char *tact_status_name(int32_t status);

typedef struct tact_error {
  int32_t status;
  char message[508]; /* UTF-8, ending in NUL; names the question or column, and the cause */
} tact_error;

/* ---- Inputs ---------------------------------------------------------------------------------- */

/*
 * A column of categories, in one of three forms. All zeros is no column.
 *
 *     codes    `codes` alone: equal numbers are equal values
 *     text     `bytes` and `offsets`: row i is bytes offsets[i] to offsets[i + 1]
 *     factor   all three: row i is string number codes[i], counted from 0
 *
 * A negative code and an empty string are missing values.
 */
typedef struct tact_column {
  const char *name; /* for messages and the model's record; may be NULL */
  const int32_t *codes;
  const char *bytes;
  const int64_t *offsets; /* string_count + 1 of them, never falling */
  int64_t string_count;
} tact_column;

/* A column of confidences, on any scale. NaN is missing; an infinity ranks highest or lowest. */
typedef struct tact_confidence {
  const char *name; /* may be NULL */
  const double *values;
} tact_confidence;

/*
 * Samples, as columns of `sample_count` rows. Only `answer` is required. There are two layouts:
 *
 *     batch    `offsets` is set: question q has the rows offsets[q] to offsets[q + 1], from 0 up to
 *              sample_count. `question`, `gold` and `group` have one row a QUESTION.
 *     table    `offsets` is NULL: `question` says which question each row belongs to, in any order,
 *              and questions are numbered as they first appear. `gold` and `group` have one row a
 *              SAMPLE and must agree within a question. With no `question`, all is one question.
 *              A table with no rows has no questions: for one with no samples yet, use a batch.
 */
typedef struct tact_samples {
  int64_t size;
  int64_t sample_count;
  int64_t question_count; /* of a batch; a table ignores it */
  const int64_t *offsets;
  tact_column question;
  tact_column answer; /* a missing answer does not vote; see tact_extract for whole responses */
  /*
   * The first column is the one that is ranked. Each of a model's columns reads the column here
   * that has its name, or else the one in its position unless that has the name of another.
   * A column that it does not find is neutral.
   */
  const tact_confidence *confidences;
  int64_t confidence_count;
  tact_column gold;      /* the right answer: codes if `answer` is codes, and otherwise text */
  const int8_t *correct; /* where there is no gold: 1 right, 0 wrong, negative unknown */
  tact_column group;     /* kinds of question in which confidence may behave differently */
  tact_column source;    /* the model or prompt that made the sample */
  tact_column text;      /* the whole response, to find samples that copy one another */
  tact_column copy;      /* in place of text: a value that copies share within a question */
} tact_samples;

/* When two answers that are text count as one. */
enum tact_matching {
  TACT_MATCH_DEFAULT = 0, /* as the model was fitted; with no model, TACT_MATCH_MERGE */
  TACT_MATCH_MERGE = 1,   /* when a person would say so: 3/4, 0.75 and \frac{3}{4} */
  TACT_MATCH_ORDERED = 2, /* the same, but every list keeps its order */
  TACT_MATCH_EXACT = 3    /* byte for byte; a blank answer is still missing */
};

/* Told of progress on the calling thread. Return nonzero to end the call with TACT_CANCELLED. */
typedef int32_t (*tact_progress)(void *context, int64_t done, int64_t total);

/* Start from tact_options_init. NULL options are the defaults. A call ignores what is not its own.
 */
typedef struct tact_options {
  int64_t size;

  /* Voting and stopping: by a model or by gamma; with neither, by majority. */
  const void *model; /* from tact_model_load, at any alignment */
  int64_t model_length;
  double gamma;           /* a sample weighs exp(gamma * its rank score); within -10 to 10 */
  double min_probability; /* abstain below it; needs a model that gives probabilities */

  /* Stopping. */
  int64_t budget;   /* the most samples to ask for; a fit's default is the most that it sees */
  double tolerance; /* the accuracy that stopping may lose; NaN: the model's, and 0.005 in a fit */

  /*
   * Fitting. The rule is one of
   *     "auto"        the best use of whatever labels there are; the default, also for NULL
   *     "majority"    one vote each
   *     "tact"        TACT as published; with no labels at all, "unlabelled"
   *     "tact-lf"     the published estimator that uses no labels
   *     "tact-semi"   the published estimator that takes only its sign from labels
   *     "ranks"       votes and rank scores, weighed by a conditional logit
   *     "values"      votes and the confidences themselves, weighed likewise
   *     "unlabelled"  what "auto" does when there are no labels
   */
  const char *rule;
  int64_t window;         /* the questions that an online fit remembers; default 500 */
  int64_t max_samples;    /* tact_compare draws at most this many samples a question; 0: all */
  int64_t seed;           /* of tact_compare's folds and draws */
  int32_t trust_majority; /* nonzero: the majority is known to be right more often than not */

  int32_t matching; /* an enum tact_matching */
  int32_t threads;  /* the most that a large batch may use; default 1 */
  int32_t reserved; /* must be 0 */
  tact_progress progress;
  void *progress_context;
} tact_options;

/* Fills in the defaults. Pass sizeof(tact_options). */
void tact_options_init(tact_options *options, int64_t size);

/* ---- Outputs --------------------------------------------------------------------------------- */

/* Bytes, with no closing NUL. */
typedef struct tact_buffer {
  void *data;
  int64_t capacity;
  int64_t length; /* out */
} tact_buffer;

enum tact_decision_status {
  TACT_DECIDED = 0,
  TACT_NO_ANSWER = 1, /* no sample has an answer */
  TACT_ABSTAINED = 2, /* below min_probability: no answer is given, the other fields are */
  TACT_OFF_SCALE = 3  /* the confidences lie outside all that the model saw: they went unused */
};

/* "decided", "no_answer", "abstained" or "off_scale"; "unknown" for any other number. */
const char *tact_decision_status_name(int32_t status);

/* One entry a question. Any array may be NULL. A table has at most sample_count questions. */
typedef struct tact_decisions {
  int64_t size;
  int64_t capacity;
  int64_t count;       /* out */
  int64_t *first_row;  /* the question's first row, where a table has its name */
  int64_t *answer_row; /* a row with the winner in its commonest spelling; -1 if there is none */
  int32_t *answer;     /* that row's code in the `answer` column; -1 if there is none */
  double *probability; /* that the answer is right; NaN unless the model was fitted with labels */
  double *share;       /* the winner's part of the total weight; NaN with no answer */
  int32_t *votes;      /* samples that gave the winner */
  int32_t *samples;    /* samples that gave any answer */
  int8_t *tied;        /* 1 if the lead was shared, and a hash of the answers picked the winner */
  int8_t *status;      /* an enum tact_decision_status */
  int8_t *correct;     /* 1 if the winner is right, 0 if it is wrong, -1 if that is unknown */
} tact_decisions;

/* Every answer's standing, and every sample's part in it. Any array may be NULL. */
typedef struct tact_tally {
  int64_t size;

  /* One entry for each distinct answer of each question, winner first: at most sample_count. */
  int64_t capacity;
  int64_t count;       /* out */
  int64_t *question;   /* the index of its decision */
  int64_t *answer_row; /* a row with its commonest spelling */
  int32_t *votes;
  double *score; /* the sum of its weights; under a logit rule, its log-odds up to a constant */

  /* One entry a row, so sample_capacity must reach sample_count if either array is set. */
  int64_t sample_capacity;
  int64_t *sample_answer; /* the index of its answer above; -1 if it has none */
  double *sample_weight;  /* the factor that it brings to its answer; 0 if it has none */
} tact_tally;

/* ---- Voting ---------------------------------------------------------------------------------- */

/*
 * The standardised rank scores of one question: normal quantiles of the midranks, with mean 0 and
 * standard deviation 1, or all 0 if the confidences are all equal. Writes `count` scores. Empty or
 * non-finite input is TACT_INVALID_DATA.
 */
int32_t tact_scores(const double *confidences, int64_t count, double *scores, int64_t capacity,
                    tact_error *error);

/* Decides each question. `tally` may be NULL. One question of up to 64 codes allocates nothing. */
int32_t tact_vote(const tact_samples *samples, const tact_options *options,
                  tact_decisions *decisions, tact_tally *tally, tact_error *error);

/*
 * Given each question's samples so far, says whether they are enough. `more` has the capacity of
 * `decisions`, and gets 0 for enough, or else the fewest further samples that could settle the
 * question; past 64 samples, it asks for at least an eighth more. The decisions are tact_vote's.
 * options->budget is required, and every row counts against it, so pass a failed call as a missing
 * answer. With no model, this is Adaptive-Consistency at 0.95.
 */
int32_t tact_stop(const tact_samples *samples, const tact_options *options,
                  tact_decisions *decisions, int32_t *more, tact_error *error);

/*
 * Takes each question's rows in order, as many at a time as tact_stop asks for, until it says
 * enough or they run out. Decides on those, and reports the rows used as `samples`.
 */
int32_t tact_replay(const tact_samples *samples, const tact_options *options,
                    tact_decisions *decisions, tact_error *error);

/* ---- Fitting --------------------------------------------------------------------------------- */

/*
 * Measures how far confidence can be trusted, and writes a model: one JSON document that also says
 * what was measured, what was chosen and why. This is the form to store and send; every later
 * version reads it. docs/formats.md lists its keys.
 */
int32_t tact_fit(const tact_samples *samples, const tact_options *options, tact_buffer *json,
                 tact_error *error);

/* Cross-validates every rule on labelled samples, and writes the evidence as JSON. */
int32_t tact_compare(const tact_samples *samples, const tact_options *options, tact_buffer *json,
                     tact_error *error);

/* A capacity that is enough for tact_fit or tact_compare on these samples, without doing the work.
 */
int32_t tact_json_bound(const tact_samples *samples, int64_t *capacity, tact_error *error);

/* A model's or a comparison's JSON as a report for people to read. */
int32_t tact_report(const char *json, int64_t length, tact_buffer *text, tact_error *error);

/*
 * Checks a model's JSON, and writes the bytes that tact_options.model takes. They may be copied
 * and shared within a process, but are private to this build: store the JSON.
 */
int32_t tact_model_load(const char *json, int64_t length, tact_buffer *model, tact_error *error);

/* The headline of a model's JSON, for callers with no JSON parser. */
typedef struct tact_summary {
  int64_t size;
  double gamma;
  double somers_d;     /* 2 * AUC - 1 within questions; NaN if it could not be measured */
  double std_error;    /* of somers_d */
  int64_t informative; /* the questions that it was measured on */
  char rule[16];
  char reason[1024];
} tact_summary;

int32_t tact_model_summary(const char *json, int64_t length, tact_summary *summary,
                           tact_error *error);

/* ---- Fitting online -------------------------------------------------------------------------- */

/*
 * An online fit votes by majority for 200 questions, then refits every 50 from a trailing window.
 * Its state is private bytes, like a loaded model, and holds at most 64 samples of each question
 * in the window. A call reads one state and writes the next to another buffer.
 */

/* The first state. It keeps the options that a fit reads, and the window. */
int32_t tact_online_start(const tact_options *options, tact_buffer *state, tact_error *error);

/*
 * Takes the questions in order: decides each by the current model, and only then learns from it
 * and from its label, if it has one. `decisions` may be NULL. Where labels come late, vote with
 * tact_online_model, and call this when they arrive. While the model gives no probability, a
 * min_probability above 0 abstains.
 */
int32_t tact_online_update(const void *state, int64_t length, const tact_samples *samples,
                           const tact_options *options, tact_decisions *decisions,
                           tact_buffer *next, tact_error *error);

/* A capacity that is enough for the state after tact_online_update, without doing the work. */
int32_t tact_online_bound(const void *state, int64_t length, const tact_samples *samples,
                          int64_t *capacity, tact_error *error);

/* The current model, as tact_fit would write it. */
int32_t tact_online_model(const void *state, int64_t length, tact_buffer *json, tact_error *error);

/* A state as JSON, the form to store, and back. */
int32_t tact_online_save(const void *state, int64_t length, tact_buffer *json, tact_error *error);
int32_t tact_online_load(const char *json, int64_t length, tact_buffer *state, tact_error *error);

/* ---- Choosing columns ------------------------------------------------------------------------ */

/*
 * For callers that take tables with named columns: says which column plays which role, so that all
 * read a table alike. The request and the reply are JSON, and docs/c-api.md lists their keys.
 *
 *     {"purpose": "fit", "columns": ["id", "Answer"], "chosen": {"question": "id"}}
 *
 *     {"columns": [{"role": "question", "name": "id", "index": 0, "extracted": false},
 *                  {"role": "answer", "name": "answer", "index": 1, "extracted": false}],
 *      "notes": []}
 *
 * A column that is required or chosen, but is absent or ambiguous, is TACT_INVALID_DATA.
 */
int32_t tact_choose_columns(const char *request, int64_t length, tact_buffer *json,
                            tact_error *error);

/* ---- Reading responses ----------------------------------------------------------------------- */

/*
 * These calls take a column of `count` rows, as text or a factor. Those that return text write it
 * in the same form: bytes to a buffer, and count + 1 offsets into it. `capacity` is in rows.
 */

/*
 * Each answer's key: a canonical value, then a tab and its unit if it has one. Answers with one
 * key always count as one; a blank answer's key is empty. Keys may change between versions.
 */
int32_t tact_answer_keys(const tact_column *answers, int64_t count, int32_t matching,
                         tact_buffer *keys, int64_t *offsets, int64_t capacity, tact_error *error);

/*
 * Each response's final answer, empty if it gives none or was cut off, and its stated confidence
 * within 0 to 1, or NaN. An answer is never longer than its response. `confidences` may be NULL.
 */
int32_t tact_extract(const tact_column *texts, int64_t count, tact_buffer *answers,
                     int64_t *offsets, double *confidences, int64_t capacity, tact_error *error);

/* Token log-probabilities. NaN, -inf and anything at or below -9999 mark a gap, and are skipped. */
typedef struct tact_logprobs {
  int64_t size;
  int64_t sample_count;
  const int64_t *offsets;     /* sample s has the tokens offsets[s] to offsets[s + 1] */
  const double *sampled;      /* one a token; for "mean" and "min" */
  const int64_t *top_offsets; /* token t lists top[top_offsets[t]] to top[top_offsets[t + 1]] */
  const double *top;          /* for the other measures */
} tact_logprobs;

/*
 * One confidence a sample, or NaN where there is nothing to measure. The measure is one of
 *     "mean", "min"  of the sampled tokens' log-probabilities
 *     "top-mean"     the mean token confidence, which is minus the mean of the token's list
 *     "top-tail"     the same over the last 2,048 tokens
 *     "top-lowest"   the same over the lowest window of 2,048
 *     "top-bottom"   the same over the lowest tenth of such windows
 * NULL is "mean", or "top-mean" when only top lists are given.
 */
int32_t tact_logprob_confidence(const tact_logprobs *logprobs, const char *measure,
                                double *confidences, int64_t capacity, tact_error *error);

/*
 * For each row, the first row of its question that it is a copy of, or else its own. Texts are
 * linked when they share 95% of their character 5-grams. Needs `text`, and not `answer`.
 */
int32_t tact_copies(const tact_samples *samples, const tact_options *options, int64_t *first_copy,
                    int64_t capacity, tact_error *error);

/* ---- Simulating ------------------------------------------------------------------------------ */

/* Start from tact_simulation_init. */
typedef struct tact_simulation {
  int64_t size;
  const char *cell;  /* "basic" (or NULL), "compress", "mixed", "groups", "paraphrased", "echo" */
  double kappa;      /* how much more confident a right sample is; default 0.6 */
  int64_t questions; /* default 200 */
  int64_t samples;   /* a question; default 15 */
  int64_t seed;      /* default 0 */

  /* A table of questions * samples rows, in order. Any array may be NULL. */
  int64_t capacity;
  int64_t count; /* out */
  int32_t *question;
  int32_t *answer;
  double *confidence;
  int32_t *gold;
  int32_t *group; /* -1 outside the cell "groups" */
  int32_t *copy;  /* -1 outside the cell "echo" */
} tact_simulation;

/* Fills in the defaults. Pass sizeof(tact_simulation). */
void tact_simulation_init(tact_simulation *simulation, int64_t size);

/* The paper's generator. One seed gives the same samples everywhere. */
int32_t tact_simulate(tact_simulation *simulation, tact_error *error);

#ifdef __cplusplus
}
#endif

#endif /* TACT_H */

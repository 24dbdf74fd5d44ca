/* The calls of Jobs.java, from C, on the same inputs. Prints the nanoseconds that one job takes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tact.h>
#include <time.h>

enum { EACH = 16, QUESTIONS = 65536, ROWS = EACH * QUESTIONS, ROOM = 1 << 24, RUNS = 7 };

static const char *const spellings[] = {"42", "17", "3/4", "42.0", "-5", "0.75", "128", "x+1"};

static int32_t question[ROWS], answer[ROWS], gold_by_row[ROWS], gold[QUESTIONS], group[ROWS];
static int32_t copy[ROWS], more[QUESTIONS];
static int64_t offsets[QUESTIONS + 1], text_offsets[ROWS + 1], out_offsets[ROWS + 1];
static double confidence[ROWS], stated[ROWS];
static char text[ROOM], output[ROOM], state[ROOM];

static void check(int32_t status) {
  if (status != TACT_OK) exit(fprintf(stderr, "%s\n", tact_status_name(status)));
}

static void simulate(int64_t questions) {
  tact_simulation s;
  tact_simulation_init(&s, sizeof s);
  s = (tact_simulation){s.size, NULL,     0.1,    questions,  EACH,        0,     ROWS,
                        0,      question, answer, confidence, gold_by_row, group, copy};
  check(tact_simulate(&s, NULL));
}

static tact_column write_texts(const char *format, int64_t rows) {
  for (int64_t row = 0; row < rows; ++row) {
    char *end = text + text_offsets[row];
    text_offsets[row + 1] = text_offsets[row] + sprintf(end, format, spellings[answer[row] % 8]);
  }
  return (tact_column){NULL, NULL, text, text_offsets, rows};
}

static void *array(size_t width) { return calloc(ROWS, width); }

static const tact_confidence column = {NULL, confidence};
static tact_samples samples;
static tact_options options;
static tact_decisions decisions;
static tact_tally tally;
static tact_buffer out = {output, ROOM, 0}, online = {state, ROOM, 0};

static void vote(void) { check(tact_vote(&samples, &options, &decisions, NULL, NULL)); }
static void vote_in_full(void) { check(tact_vote(&samples, &options, &decisions, &tally, NULL)); }
static void stop(void) { check(tact_stop(&samples, &options, &decisions, more, NULL)); }
static void replay(void) { check(tact_replay(&samples, &options, &decisions, NULL)); }
static void fit(void) { check(tact_fit(&samples, NULL, &out, NULL)); }
static void compare(void) { check(tact_compare(&samples, NULL, &out, NULL)); }
static void generate(void) { simulate(samples.question_count); }

static void update(void) {
  check(tact_online_update(state, online.length, &samples, NULL, &decisions, &out, NULL));
}

static void keys(void) {
  check(tact_answer_keys(&samples.answer, samples.sample_count, 0, &out, out_offsets, ROWS, NULL));
}

static void extract(void) {
  check(tact_extract(&samples.answer, samples.sample_count, &out, out_offsets, stated, ROWS, NULL));
}

static const struct job {
  const char *name;
  void (*run)(void);
  int64_t questions;
  int labelled;
  const char *format; /* of each answer, if they are text */
} jobs[] = {
    {"voteCodes", vote, QUESTIONS, 0, NULL},
    {"voteStrings", vote, QUESTIONS, 0, "%s"},
    {"votePhrases", vote, QUESTIONS, 0, "%s metres"},
    {"tally", vote_in_full, 4096, 0, NULL},
    {"stop", stop, 4096, 0, NULL},
    {"replay", replay, 4096, 0, NULL},
    {"fit", fit, 4096, 1, NULL},
    {"compare", compare, 256, 1, NULL},
    {"online", update, 256, 1, NULL},
    {"simulate", generate, 4096, 0, NULL},
    {"keys", keys, 256, 0, "%s"},
    {"extract", extract, 256, 0, "Add the parts, and check the sum.\nAnswer: %s\nConfidence: 85%%"},
};

static void prepare(const struct job *job) {
  simulate(job->questions);
  for (int64_t q = 0; q < job->questions; ++q) {
    offsets[q + 1] = (q + 1) * EACH;
    gold[q] = gold_by_row[q * EACH];
  }
  samples = (tact_samples){.size = sizeof samples,
                           .sample_count = job->questions * EACH,
                           .question_count = job->questions,
                           .offsets = offsets,
                           .answer.codes = answer,
                           .confidences = &column,
                           .confidence_count = 1,
                           .gold.codes = job->labelled ? gold : NULL};
  if (job->format != NULL) samples.answer = write_texts(job->format, samples.sample_count);
  tact_options_init(&options, sizeof options);
  check(tact_online_start(&options, &online, NULL));
  options.gamma = 1;
  options.budget = 2 * EACH;
  decisions = (tact_decisions){sizeof decisions, QUESTIONS, 0,        array(8), array(8),
                               array(4),         array(8),  array(8), array(4), array(4),
                               array(1),         array(1),  array(1)};
  tally = (tact_tally){sizeof tally, ROWS,     0,    array(8), array(8),
                       array(4),     array(8), ROWS, array(8), array(8)};
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

/* The best of several means, each over a tenth of a second. */
static double measure(void (*run)(void)) {
  double best = 1e18;
  for (int i = 0; i < RUNS; ++i) {
    const double start = now();
    int calls = 0;
    for (; now() - start < 1e8; ++calls) run();
    const double mean = (now() - start) / calls;
    best = mean < best ? mean : best;
  }
  return best;
}

int main(int argc, char **argv) {
  for (size_t i = 0; argc == 2 && i < sizeof jobs / sizeof *jobs; ++i) {
    if (strcmp(jobs[i].name, argv[1]) != 0) continue;
    prepare(&jobs[i]);
    printf("%f\n", measure(jobs[i].run));
    return 0;
  }
  return fprintf(stderr, "usage: peer JOB\n");
}

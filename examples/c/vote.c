/* Fits a model on labelled samples, prints its report, and votes on a new question. */
#include <stdio.h>
#include <stdlib.h>
#include <tact.h>

enum { QUESTIONS = 200, SAMPLES = 15, ROWS = QUESTIONS * SAMPLES };

static tact_error error;

static void check(int32_t status) {
  if (status == TACT_OK) return;
  fprintf(stderr, "%s: %s\n", tact_status_name(status), error.message);
  exit(1);
}

static tact_buffer buffer_of(int64_t capacity) {
  const tact_buffer buffer = {.data = malloc(capacity), .capacity = capacity};
  if (!buffer.data) abort();
  return buffer;
}

/* Simulated samples stand in for your own: a table with one row a sample. */
static tact_buffer fit(void) {
  static int32_t question[ROWS], answer[ROWS], gold[ROWS];
  static double confidence[ROWS];
  tact_simulation simulation;
  tact_simulation_init(&simulation, sizeof simulation);
  simulation.kappa = 0.2;
  simulation.questions = QUESTIONS;
  simulation.samples = SAMPLES;
  simulation.capacity = ROWS;
  simulation.question = question;
  simulation.answer = answer;
  simulation.confidence = confidence;
  simulation.gold = gold;
  check(tact_simulate(&simulation, &error));

  const tact_samples samples = {.size = sizeof samples,
                                .sample_count = ROWS,
                                .question = {.codes = question},
                                .answer = {.codes = answer},
                                .confidences = &(tact_confidence){.values = confidence},
                                .confidence_count = 1,
                                .gold = {.codes = gold}};
  int64_t capacity = 0;
  check(tact_json_bound(&samples, &capacity, &error));
  tact_buffer json = buffer_of(capacity);
  check(tact_fit(&samples, NULL, &json, &error));
  return json;
}

/* The first call asks for the size, and the second fills a buffer of that size. */
static tact_buffer convert(int32_t call(const char *, int64_t, tact_buffer *, tact_error *),
                           tact_buffer json) {
  tact_buffer out = {0};
  int32_t status = call(json.data, json.length, &out, &error);
  if (status == TACT_BUFFER_TOO_SMALL) {
    out = buffer_of(out.length);
    status = call(json.data, json.length, &out, &error);
  }
  check(status);
  return out;
}

/* Three doubtful samples say 7. Two confident ones say 3/4, in different spellings. */
static void vote(tact_buffer model) {
  const char answers[] = "7773/40.75";
  const int64_t offsets[] = {0, 1, 2, 3, 6, 10};
  const double confidence[] = {0.35, 0.4, 0.45, 0.6, 0.65};
  const tact_samples samples = {.size = sizeof samples,
                                .sample_count = 5,
                                .answer = {.bytes = answers, .offsets = offsets, .string_count = 5},
                                .confidences = &(tact_confidence){.values = confidence},
                                .confidence_count = 1};
  tact_options options;
  tact_options_init(&options, sizeof options);
  options.model = model.data;
  options.model_length = model.length;

  int64_t row = 0;
  double probability = 0;
  tact_decisions decisions = {
      .size = sizeof decisions, .capacity = 1, .answer_row = &row, .probability = &probability};
  check(tact_vote(&samples, &options, &decisions, NULL, &error));
  printf("The answer is %.*s, with probability %.2f\n", (int)(offsets[row + 1] - offsets[row]),
         answers + offsets[row], probability);
}

int main(void) {
  const tact_buffer json = fit();
  const tact_buffer report = convert(tact_report, json);
  const tact_buffer model = convert(tact_model_load, json);
  printf("%.*s\n", (int)report.length, (const char *)report.data);
  vote(model);
  free(json.data);
  free(report.data);
  free(model.data);
  return 0;
}

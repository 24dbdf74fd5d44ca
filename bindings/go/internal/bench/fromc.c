#include "fromc.h"

#include <dlfcn.h>
#include <stddef.h>
#include <tact.h>

static void *library;

int open_library(const char *path) { return (library = dlopen(path, RTLD_NOW)) != NULL; }

#define FIND(name) __typeof__(tact_##name) *name = dlsym(library, "tact_" #name)

static void *take(char **space, int64_t count) {
  *space += 8 * count;
  return *space - 8 * count;
}

int32_t repeat(enum job job, int times, const struct batch *b, char *space, int64_t room) {
  FIND(options_init);
  FIND(vote);
  FIND(stop);
  FIND(replay);
  FIND(fit);
  FIND(compare);
  FIND(online_start);
  FIND(online_update);
  FIND(answer_keys);
  FIND(extract);
  FIND(copies);
  FIND(simulation_init);
  FIND(simulate);

  const int64_t n = b->rows, q = b->questions;
  const tact_column column = {NULL, b->codes, b->bytes, b->byte_offsets, b->bytes ? n : 0};
  const tact_confidence confidence = {NULL, b->confidences};
  tact_samples s = {sizeof s,
                    n,
                    q,
                    b->offsets,
                    .answer = column,
                    .confidences = &confidence,
                    .confidence_count = b->confidences != NULL,
                    .gold.codes = b->gold};
  const tact_samples texts = {sizeof s, n, q, b->offsets, .text = column};
  tact_options o;
  options_init(&o, sizeof o);
  o.gamma = b->gamma;
  o.budget = b->budget;

  const char *end = space + room;
  char **at = &space;
  tact_decisions d = {sizeof d,    q,           0,           take(at, q), take(at, q),
                      take(at, q), take(at, q), take(at, q), take(at, q), take(at, q),
                      take(at, q), take(at, q), take(at, q)};
  void *rows[6];
  for (int i = 0; i < 6; ++i) rows[i] = take(at, n + 1);
  tact_tally t = {sizeof t, n, 0, rows[0], rows[1], rows[2], rows[3], n, rows[4], rows[5]};
  tact_simulation sim;
  simulation_init(&sim, sizeof sim);
  sim = (tact_simulation){sizeof sim, NULL,    sim.kappa, q,       n / q,   1,       n,
                          0,          rows[0], rows[1],   rows[2], rows[3], rows[4], rows[5]};
  tact_buffer state = {take(at, 8192), 65536, 0};
  tact_buffer out = {space, end - space, 0};

  int32_t status = job == ONLINE ? online_start(NULL, &state, NULL) : TACT_OK;
  while (times-- > 0 && status == TACT_OK) {
    // clang-format off
    switch (job) {
      case VOTE: status = vote(&s, &o, &d, NULL, NULL); break;
      case TALLY: status = vote(&s, &o, &d, &t, NULL); break;
      case STOP: status = stop(&s, &o, &d, rows[0], NULL); break;
      case REPLAY: status = replay(&s, &o, &d, NULL); break;
      case FIT: status = fit(&s, &o, &out, NULL); break;
      case COMPARE: status = compare(&s, &o, &out, NULL); break;
      case ONLINE: status = online_update(state.data, state.length, &s, &o, &d, &out, NULL); break;
      case KEYS: status = answer_keys(&column, n, 0, &out, rows[0], n, NULL); break;
      case EXTRACT: status = extract(&column, n, &out, rows[0], rows[1], n, NULL); break;
      case COPIES: status = copies(&texts, &o, rows[0], n, NULL); break;
      case SIMULATE: status = simulate(&sim, NULL); break;
    }
    // clang-format on
  }
  return status;
}

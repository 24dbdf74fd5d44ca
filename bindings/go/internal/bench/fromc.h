/* The calls as a C program makes them: on columns that are ready, into buffers that it reuses. */
#include <stdint.h>

enum job { VOTE, TALLY, STOP, REPLAY, FIT, COMPARE, ONLINE, KEYS, EXTRACT, COPIES, SIMULATE };

/* A batch. Its answers are codes or, if `codes` is NULL, strings, which are also its texts. */
struct batch {
  int64_t rows, questions;
  int64_t *offsets;
  int32_t *codes, *gold;
  char *bytes;
  int64_t *byte_offsets;
  double *confidences;
  double gamma;
  int64_t budget;
};

/* Loads libtact, and returns 0 if it cannot. */
int open_library(const char *path);

/* Returns the first status that is not TACT_OK. `space` has room for every output. */
int32_t repeat(enum job job, int times, const struct batch *batch, char *space, int64_t room);

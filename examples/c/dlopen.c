/* Calls tact with no header and no linking, as a foreign function interface does. */
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>

typedef struct {
  int32_t status;
  char message[508];
} Error;

typedef int32_t (*Scores)(const double *, int64_t, double *, int64_t, Error *);

int main(int argc, char **argv) {
  void *library = dlopen(argc > 1 ? argv[1] : "libtact.so.0", RTLD_NOW);
  Scores tact_scores = library ? (Scores)dlsym(library, "tact_scores") : NULL;
  if (!tact_scores) {
    fprintf(stderr, "%s\n", dlerror());
    return 1;
  }

  const double confidences[] = {0.2, 0.7, 0.7, 0.9};
  double scores[4];
  Error error;
  if (tact_scores(confidences, 4, scores, 4, &error) != 0) {
    fprintf(stderr, "%s\n", error.message);
    return 1;
  }
  printf("%.3f %.3f %.3f %.3f\n", scores[0], scores[1], scores[2], scores[3]);
  return 0;
}

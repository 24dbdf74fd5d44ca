package tact;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

/** Many threads on one model get the same results, and memory stays flat. */
class SoakTest {
  private static final int THREADS = 64;
  private static final long SECONDS = Long.getLong("tact.soak.seconds", 3);

  private final Simulation.Result rows = Tact.simulate(Simulation.DEFAULT.withKappa(0.1));
  private final Samples batch = rows.samples();
  private final Model model = Tact.fit(batch);
  private final List<Decision> expected = List.copyOf(voteOneByOne());
  private final List<Decision> expectedOfBatch = List.copyOf(model.vote(batch));

  private List<Decision> voteOneByOne() {
    return Reply.list(
        200,
        q ->
            model.vote(
                Arrays.stream(rows.answer(), 15 * q, 15 * q + 15).mapToObj(a -> a + "/7").toList(),
                Arrays.copyOfRange(rows.confidence(), 15 * q, 15 * q + 15)));
  }

  private long voteUntil(long end) {
    long calls = 0;
    do {
      assertEquals(expected, voteOneByOne());
      assertEquals(expectedOfBatch, model.vote(batch));
      assertThrows(TactException.class, () -> model.vote(List.of("too few confidences")));
      calls += expected.size() + 2;
    } while (System.nanoTime() - end < 0);
    return calls;
  }

  private long soak(ExecutorService pool, long nanos) throws Exception {
    long end = System.nanoTime() + nanos;
    Callable<Long> task = () -> voteUntil(end);
    long calls = 0;
    for (Future<Long> result : pool.invokeAll(Collections.nCopies(THREADS, task))) {
      calls += result.get();
    }
    return calls;
  }

  private static long residentKilobytes() throws IOException {
    return Files.readAllLines(Path.of("/proc/self/status")).stream()
        .filter(line -> line.startsWith("VmRSS"))
        .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
        .sum();
  }

  @Test
  void threadsShareOneModel() throws Exception {
    ExecutorService pool = Executors.newFixedThreadPool(THREADS);
    try {
      soak(pool, SECONDS * 200_000_000);
      long before = residentKilobytes();
      long calls = soak(pool, SECONDS * 1_000_000_000);
      long growth = residentKilobytes() - before;
      String result = calls + " calls in " + SECONDS + " s; memory grew by " + growth + " KB";
      System.out.println(result);
      assertTrue(growth < 16_000, result);
    } finally {
      pool.shutdownNow();
    }
  }
}

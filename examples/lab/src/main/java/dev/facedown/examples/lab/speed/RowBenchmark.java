package dev.facedown.examples.lab.speed;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.Blackhole;

/** The one JMH benchmark, which runs any row. JMH times a batch, and divides by the calls that it counted. */
@State(Scope.Thread)
@AuxCounters(AuxCounters.Type.EVENTS)
@SuppressWarnings("NullAway.Init") // JMH fills the parameters in, and then calls start.
public class RowBenchmark {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    @Param("")
    String row;

    @Param("")
    String recordings;

    /** JMH zeroes the public fields before each iteration, and reports them and {@link #coldNanos} after it. */
    public long bytes;

    public long weighedCalls;

    private Work work;
    private long cold;
    private int batch;
    private long bytesBefore;

    /** JMH reports the time for each of these. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.OPERATIONS)
    public static class Calls {
        public long calls;
    }

    public long coldNanos() {
        return cold;
    }

    /** Times the JVM's first call, which JMH could do only in a JVM of its own. */
    @Setup(Level.Trial)
    public void start(Blackhole results) throws Exception {
        Row<?, ?, ?> chosen = Row.named(row);
        work = chosen.work(Path.of(recordings));
        try {
            work.prepare();
            long began = System.nanoTime();
            Object result = work.call(0);
            cold = System.nanoTime() - began;
            results.consume(result);
            // Inputs that are made once would otherwise use up the warm-up.
            for (int game = 1; game < chosen.length().games; game++) {
                work.prepare();
            }
        } catch (Exception | Error failure) {
            work.close();
            throw failure;
        }
    }

    @Setup(Level.Invocation)
    public void prepare() throws Exception {
        batch = work.prepare();
        bytesBefore = allocated();
    }

    @Benchmark
    public void batch(Calls counted, Blackhole results) throws Exception {
        for (int index = 0; index < batch; index++) {
            results.consume(work.call(index));
        }
        counted.calls += batch;
    }

    @TearDown(Level.Invocation)
    public void weigh() {
        long after = allocated();
        long ofAsking = allocated() - after;
        bytes += after - bytesBefore - ofAsking;
        weighedCalls += batch;
    }

    @TearDown(Level.Trial)
    public void stop() {
        work.close();
    }

    /** Counts every thread, since a host works on its scheduler too. */
    private static long allocated() {
        long sum = 0;
        for (long bytes : THREADS.getThreadAllocatedBytes(THREADS.getAllThreadIds())) {
            sum += Math.max(0, bytes);
        }
        return sum;
    }
}

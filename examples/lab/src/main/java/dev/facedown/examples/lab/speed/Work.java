package dev.facedown.examples.lab.speed;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a row times, in batches of calls. Only the calls are timed, and only their bytes are counted. */
interface Work extends AutoCloseable {
    /** Prepares the next batch, and returns how many calls it has. */
    int prepare() throws Exception;

    /** Makes one call of the batch, in order from 0, and returns what the call made. */
    Object call(int index) throws Exception;

    @Override
    default void close() {}

    /** One use of a feature. */
    interface Call<A, T> {
        Object on(A context, T input) throws Exception;
    }

    /** Returns work whose every batch is a context and its inputs, with one call for each input. */
    static <A, T> Work of(Supplier<A> contexts, Function<A, List<T>> inputsOf, Call<A, T> call) {
        return new Work() {
            private @Nullable A context;
            private List<T> inputs = List.of();

            @Override
            public int prepare() {
                context = contexts.get();
                inputs = inputsOf.apply(context);
                return inputs.size();
            }

            @Override
            public Object call(int index) throws Exception {
                return call.on(requireNonNull(context), inputs.get(index));
            }
        };
    }

    /** Returns work that makes the first call of a batch while it prepares. Its first batch is whole, for the cold time. */
    static Work laterCalls(Work work) {
        return new Work() {
            private int batches;

            @Override
            public int prepare() throws Exception {
                int calls = work.prepare();
                if (++batches > 1) {
                    work.call(0);
                }
                return calls - skipped();
            }

            @Override
            public Object call(int index) throws Exception {
                return work.call(index + skipped());
            }

            private int skipped() {
                return batches > 1 ? 1 : 0;
            }
        };
    }
}

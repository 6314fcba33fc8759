package dev.facedown.examples.lab.speed;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a row times, in batches of calls. Only the calls are timed, and only their bytes are counted. */
interface Work extends AutoCloseable {
    /** Prepares the next batch, and returns how many calls it has. */
    int prepare();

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
}

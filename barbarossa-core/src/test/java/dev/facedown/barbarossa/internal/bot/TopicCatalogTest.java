package dev.facedown.barbarossa.internal.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.facedown.barbarossa.Reply;
import dev.facedown.barbarossa.internal.text.Index;
import dev.facedown.barbarossa.internal.text.IndexFile;
import dev.facedown.barbarossa.internal.topics.TopicListParser;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

class TopicCatalogTest {
    private static final int THREADS = 32;

    private final List<String> built = new CopyOnWriteArrayList<>();
    private final TopicCatalog catalog = new TopicCatalog(
            new TopicListParser().parse("trait: food | Can you eat it?\napple | | | | food"),
            (name, builder) -> Index.built(() -> {
                built.add(name);
                return builder.get();
            }));

    @Test
    void anIndexIsBuiltOnlyWhenItIsNeeded() {
        assertThat(built).isEmpty();
        assertThat(answer("Can you eat it?")).isEqualTo(Reply.YES);
        assertThat(built).containsExactly("wordings");
    }

    @Test
    void threadsThatAllAskAFirstQuestionBuildEachIndexOnce() throws Exception {
        CyclicBarrier start = new CyclicBarrier(THREADS);
        Callable<Reply> ask = () -> {
            start.await();
            return answer("is it a thing you can eat");
        };
        ExecutorService pool = Executors.newFixedThreadPool(THREADS);
        try {
            for (Future<Reply> reply : pool.invokeAll(Collections.nCopies(THREADS, ask))) {
                assertThat(reply.get()).isEqualTo(Reply.YES);
            }
        } finally {
            pool.shutdown();
        }
        assertThat(built).containsExactlyInAnyOrder("wordings", "gists", "names");
    }

    @Test
    void aLoneSurrogateIsNoQuestionMark() {
        assertThat(TopicCatalog.standard().reader().read("Is it alive?")).isPresent();
        assertThat(new IndexFile(TopicCatalog.DERIVED + "wordings.txt").get("Is it alive\ud800"))
                .isNull();
    }

    private Reply answer(String question) {
        return catalog.reader().answer(question, catalog.topics().get(0));
    }
}

package dev.facedown.examples.embedding;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;

/** A chat service with the stricter of Discord's and Telegram's limits. A user's id is their language and a digit. */
final class MockChat implements Chat {
    record Post(String user, String text, List<Key> keys) {}

    final List<Post> posts = new CopyOnWriteArrayList<>();

    @Override
    public void send(String user, String text, List<Key> keys) {
        posts.add(new Post(user, text, keys));
    }

    /** The host guards its listener, so a refusal in {@link #send} would only be logged. */
    void assertWithinLimits() {
        assertThat(posts).isNotEmpty().allSatisfy(post -> {
            assertThat(post.text()).isNotBlank().hasSizeLessThanOrEqualTo(2_000);
            assertThat(post.text().replaceAll("\\\\.", "")).as("live markup").doesNotContainPattern("[*_~`|]|@\\w");
            assertThat(post.keys()).hasSizeLessThanOrEqualTo(25);
            assertThat(post.keys()).map(Key::callback).doesNotHaveDuplicates();
            for (Key key : post.keys()) {
                assertThat(key.label()).hasSizeBetween(1, 80).doesNotContain("\\");
                assertThat(key.callback().getBytes(UTF_8)).hasSizeLessThanOrEqualTo(64);
            }
        });
    }

    Post lastTo(String user) {
        for (int index = posts.size() - 1; ; index--) {
            if (posts.get(index).user().equals(user)) {
                return posts.get(index);
            }
        }
    }

    @Override
    public String escape(String text) {
        return text.replaceAll("[\\\\*_~`|]", "\\\\$0").replace("@", "@\u200B");
    }

    /** As long as Discord allows. */
    @Override
    public String nameOf(String user) {
        return "@everyone *soft_ and so on x " + user;
    }

    @Override
    public Locale languageOf(String user) {
        return Locale.forLanguageTag(user.substring(0, 2));
    }
}

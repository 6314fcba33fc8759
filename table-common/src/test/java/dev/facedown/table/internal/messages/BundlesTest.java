package dev.facedown.table.internal.messages;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Locale;
import org.junit.jupiter.api.Test;

class BundlesTest {

    @Test
    void aFileIsReadAsPropertiesWouldReadIt() {
        assertThat(MessageFile.read(getClass(), "regions")).containsEntry("regions.größe", "é é \\é é 😀");
    }

    @Test
    void aTranslationMayNameARegion() {
        assertThat(Bundles.ofGame(getClass(), "regions").languages())
                .containsExactly(Locale.ENGLISH, Locale.forLanguageTag("pt-BR"), Locale.forLanguageTag("es-419"));
    }

    @Test
    void aTranslationMayNotNameAScript() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Bundles.ofGame(getClass(), "scripts"))
                .withMessageEndingWith("as in de or zh-TW, but not zh-Hant");
    }

    @Test
    void aMissingFileIsNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Bundles.ofGame(getClass(), "nothing"))
                .withMessageContainingAll("nothing.properties", "not packaged");
    }
}

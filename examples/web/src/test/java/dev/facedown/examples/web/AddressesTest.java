package dev.facedown.examples.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.URI;
import org.junit.jupiter.api.Test;

class AddressesTest {
    @Test
    void oneAddressIsGivenAsItIs() {
        assertThat(Addresses.of("127.0.0.1", 80)).containsExactly(URI.create("http://127.0.0.1:80"));
        assertThat(Addresses.of("::1", 80)).containsExactly(URI.create("http://[::1]:80"));
    }

    @Test
    void aWildcardGivesThisMachinesOwnAddressesOrItselfIfThereIsNoNetwork() {
        assertThat(Addresses.of("0.0.0.0", 80)).isNotEmpty().allSatisfy(address -> {
            InetAddress host = InetAddress.getByName(address.getHost());
            assertThat(host.isLoopbackAddress()).isFalse();
            assertThat(host.isAnyLocalAddress() || NetworkInterface.getByInetAddress(host) != null)
                    .isTrue();
        });
    }
}

package dev.facedown.examples.web;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Works out where browsers can reach a server. */
final class Addresses {

    private Addresses() {}

    /** Returns the host's own address or, for a wildcard such as 0.0.0.0, this machine's on each of its networks. */
    static List<URI> of(String host, int port) {
        List<String> names = new ArrayList<>();
        try {
            if (InetAddress.getByName(host).isAnyLocalAddress()) {
                for (NetworkInterface network : Collections.list(NetworkInterface.getNetworkInterfaces())) {
                    if (network.isUp() && !network.isLoopback()) {
                        network.inetAddresses()
                                .filter(Inet4Address.class::isInstance)
                                .forEach(address -> names.add(address.getHostAddress()));
                    }
                }
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return (names.isEmpty() ? List.of(host.contains(":") ? "[" + host + "]" : host) : names)
                .stream().map(name -> URI.create("http://" + name + ":" + port)).toList();
    }
}

package dev.facedown.examples.spring;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.springframework.http.HttpHeaders.WWW_AUTHENTICATE;
import static org.springframework.http.HttpStatus.FORBIDDEN;
import static org.springframework.http.HttpStatus.UNAUTHORIZED;
import static org.springframework.util.StringUtils.startsWithIgnoreCase;

import dev.facedown.table.Seat;
import dev.facedown.table.Viewer;
import dev.facedown.table.host.Match;
import dev.facedown.table.host.Occupant;
import jakarta.servlet.http.HttpServletRequest;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.springframework.web.ErrorResponseException;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.util.WebUtils;

/** Finds the seat that a token gives. A person's name in the match is their token's hash, so no token is stored. */
final class Tokens {
    private static final String BEARER = "Bearer ";

    private Tokens() {}

    static Viewer viewer(Match<?, ?, ?> match, @Nullable String authorization) {
        return authorization == null ? Viewer.spectator() : seat(match, authorization);
    }

    static Seat seat(Match<?, ?, ?> match, @Nullable String authorization) {
        if (authorization == null || !startsWithIgnoreCase(authorization, BEARER)) {
            var refusal = new ErrorResponseException(UNAUTHORIZED);
            refusal.setDetail("expected Authorization: Bearer and a token");
            refusal.getHeaders().set(WWW_AUTHENTICATE, "Bearer");
            throw refusal;
        }
        int index = match.occupants()
                .indexOf(person(authorization.substring(BEARER.length()).strip()));
        if (index < 0) {
            throw new ResponseStatusException(FORBIDDEN, "no seat at this table has that token");
        }
        return Seat.of(index);
    }

    /** For EventSource, which can set no header. Each seat has its own cookie, so two tabs can hold two seats. */
    static Seat seatByCookie(Match<?, ?, ?> match, int seat, HttpServletRequest request) {
        String name = "facedown-seat-" + seat;
        var cookie = WebUtils.getCookie(request, name);
        if (cookie == null || seat < 0 || seat != match.occupants().indexOf(person(cookie.getValue()))) {
            throw new ResponseStatusException(FORBIDDEN, "expected that seat's token in the cookie " + name);
        }
        return Seat.of(seat);
    }

    /** A token is 122 random bits, so it needs no salt and no slow hash. */
    static Occupant person(String token) {
        try {
            byte[] hash = MessageDigest.getInstance("SHA-256").digest(token.getBytes(UTF_8));
            return Occupant.person(HexFormat.of().formatHex(hash));
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError(impossible);
        }
    }
}

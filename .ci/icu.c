/* Compiles each line of its input, which is a regex as UTF-16 in hexadecimal. */
#include <stdio.h>
#include <unicode/uregex.h>
#include <unicode/ustring.h>

enum { MAX_UNITS = 4096 };

int main(void) {
    static char line[4 * MAX_UNITS];
    int count = 0;
    int refused = 0;
    while (fgets(line, sizeof line, stdin)) {
        UChar regex[MAX_UNITS];
        int length = 0;
        for (unsigned unit; sscanf(line + 4 * length, "%4x", &unit) == 1;) {
            regex[length++] = (UChar) unit;
        }

        UErrorCode status = U_ZERO_ERROR;
        uregex_close(uregex_open(regex, length, UREGEX_ERROR_ON_UNKNOWN_ESCAPES, NULL, &status));
        count++;
        if (U_FAILURE(status)) {
            UErrorCode shown = U_ZERO_ERROR;
            u_strToUTF8(line, sizeof line, NULL, regex, length, &shown);
            fprintf(stderr, "ICU refuses %s: %s\n", line, u_errorName(status));
            refused++;
        }
    }
    printf("ICU %s compiles %d of %d regexes\n", U_ICU_VERSION, count - refused, count);
    return refused > 0 || count == 0;
}

/* fuzz-replay TARGET FILE... runs a target on files, with any compiler, and prints their number. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/fuzz/fuzz.h"

int main(int argc, char **argv)
{
    fuzz_target_fn *target = fuzz_target(argv[1]);
    for (int i = 2; i < argc; i++) {
        etw_buffer content = {0};
        REQUIRE(etw_read_file(argv[i], SIZE_MAX, &(etw_reporter){0}, &content) == ETW_OK);
        uint8_t *exact = malloc(content.size ? content.size : 1);
        target((etw_blob){memcpy(exact, content.bytes, content.size), content.size});
        free(exact);
        etw_buffer_free(&content);
    }
    printf("%d\n", argc - 2);
    return 0;
}

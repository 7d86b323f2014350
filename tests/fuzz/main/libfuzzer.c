/* libFuzzer's way in. FUZZ_TARGET names the target. */
#include <stdlib.h>

#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static fuzz_target_fn *target;
    if (!target)
        target = fuzz_target(getenv("FUZZ_TARGET"));
    target((etw_blob){bytes, size});
    return 0;
}

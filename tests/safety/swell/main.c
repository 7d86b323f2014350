/* swell SHAPE SIZE FILE
 *
 * Writes a schema or a trace of one of the shapes in schemas.c, traces.c and bombs.c. */
#include <stdlib.h>

#include "base/file.h"
#include "tests/safety/swell/swell.h"
#include "tests/support/etl_writer.h"

int main(int argc, char **argv)
{
    etl_require(argc == 4, "usage: swell SHAPE SIZE FILE");
    unsigned size = (unsigned)strtoul(argv[2], NULL, 10);
    etw_buffer out = {0};
    etl_require(swell_schema(argv[1], size, &out) || swell_trace(argv[1], size, &out) ||
                    swell_bomb(argv[1], size, &out),
                "no such shape");
    etl_require(!out.failed &&
                    etw_write_file(argv[3], out.bytes, out.size, &(etw_reporter){0}) == ETW_OK,
                "cannot write the file");
    etw_buffer_free(&out);
    return 0;
}

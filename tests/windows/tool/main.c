/* Sets up and inspects the double, for scripts: `sample`, `log` or `running`. */
#include <stdio.h>
#include <string.h>

#include "tests/windows/double.h"
#include "tests/windows/sample.h"

int main(int argc, char **argv)
{
    const char *command = argc == 2 ? argv[1] : "";
    if (strcmp(command, "sample") == 0) {
        sample_save_trace("sample.etl");
        sample_save_images();
    } else if (strcmp(command, "log") == 0) {
        fputs(double_get()->machine->log, stdout);
    } else if (strcmp(command, "running") == 0) {
        printf("%u %u\n", double_running(), double_get()->machine->interval);
    } else {
        return 2;
    }
    return 0;
}

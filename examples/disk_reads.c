#include <etw/etw.h>
#include <etw_kernel.h>
#include <inttypes.h>
#include <stdio.h>

static void on_read(const etw_record *record, const etw_kernel_disk_io_read_v3 *read, void *out)
{
    fprintf(out, "cpu %u: %" PRIu32 " bytes at %" PRIu64 " of disk %" PRIu32 "\n", record->cpu,
            read->transfer_size, read->byte_offset, read->disk_number);
}

int main(int argc, char **argv)
{
    etw_session *session = etw_session_new();
    etw_status status = session ? ETW_OK : ETW_NO_MEMORY;
    status = status ? status : etw_kernel_disk_io_read_v3_subscribe(session, on_read, stdout);
    for (int i = 1; i < argc && status == ETW_OK; i++)
        status = etw_session_add_file(session, argv[i]);
    status = status ? status : etw_session_run(session);
    if (status != ETW_OK)
        fprintf(stderr, "%s\n", etw_status_text(status));
    etw_session_free(session);
    return status != ETW_OK;
}

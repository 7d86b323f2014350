// Counts the allocations of each size in a trace of the arena example.
#include <arena.h>
#include <etw/etw.h>

#include <iostream>
#include <map>
#include <memory>

using histogram = std::map<uint64_t, unsigned>;

int main(int argc, char **argv)
{
    std::unique_ptr<etw_session, decltype(&etw_session_free)> session(etw_session_new(),
                                                                      etw_session_free);
    if (argc != 2 || !session) {
        std::cerr << "Usage: sizes TRACE.etl\n";
        return 2;
    }

    // The library is C: no exception may leave a callback.
    auto count = [](const etw_record *, const arena_alloc_v0 *event, void *sizes) noexcept {
        ++(*static_cast<histogram *>(sizes))[event->size];
    };
    histogram sizes;
    etw_status status = arena_alloc_v0_subscribe(session.get(), count, &sizes);
    if (status == ETW_OK)
        status = etw_session_add_file(session.get(), argv[1]);
    if (status == ETW_OK)
        status = etw_session_run(session.get());

    for (const auto &[size, times] : sizes)
        std::cout << times << " x " << size << " bytes\n";
    if (status != ETW_OK)
        std::cerr << argv[1] << ": " << etw_status_text(status) << "\n";
    return status != ETW_OK;
}

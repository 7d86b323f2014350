#include "tests/windows/selftest/provider.h"

#include <string.h>

#include "base/system.h"

enum { TRACELOGGING_CHANNEL = 11, KEYWORD = 0x1 };

#ifdef _WIN32

#include <windows.h>

#include <evntprov.h>

enum { EVENT_METADATA = 1, PROVIDER_METADATA = 2, SET_TRAITS = 2 };

static REGHANDLE provider;
static const struct {
    uint16_t size;
    char name[sizeof SELFTEST_PROVIDER];
} traits = {2 + sizeof SELFTEST_PROVIDER, SELFTEST_PROVIDER};

/* Setting traits is what makes Windows 10 heed the types of the data descriptors. */
bool selftest_register(const etw_guid *guid)
{
    if (EventRegister((const GUID *)guid, NULL, NULL, &provider) != ERROR_SUCCESS)
        return false;
    ULONG(WINAPI * set_information)(REGHANDLE, int, const void *, ULONG);
    FARPROC found = GetProcAddress(GetModuleHandleW(L"advapi32.dll"), "EventSetInformation");
    memcpy(&set_information, &found, sizeof found);
    if (found)
        set_information(provider, SET_TRAITS, &traits, traits.size);
    return true;
}

void selftest_unregister(void)
{
    EventUnregister(provider);
}

void selftest_write(uint16_t id, uint8_t level, etw_blob metadata, etw_blob payload)
{
    EVENT_DESCRIPTOR event = {.Id = id, .Level = level, .Keyword = KEYWORD};
    EVENT_DATA_DESCRIPTOR parts[3];
    EventDataDescCreate(&parts[0], &traits, traits.size);
    EventDataDescCreate(&parts[1], metadata.bytes, (ULONG)metadata.size);
    EventDataDescCreate(&parts[2], payload.bytes, (ULONG)payload.size);
    parts[0].Reserved = PROVIDER_METADATA;
    parts[1].Reserved = EVENT_METADATA;
    event.Channel = metadata.size ? TRACELOGGING_CHANNEL : 0;
    EventWrite(provider, &event, metadata.size ? 3 : 1, metadata.size ? parts : parts + 2);
}

void selftest_spin(uint32_t milliseconds)
{
    for (ULONGLONG end = GetTickCount64() + milliseconds; GetTickCount64() < end;)
        continue;
}

#else

#include "tests/windows/double.h"

static etw_guid provider;

bool selftest_register(const etw_guid *guid)
{
    provider = *guid;
    return true;
}

void selftest_unregister(void)
{
}

void selftest_write(uint16_t id, uint8_t level, etw_blob metadata, etw_blob payload)
{
    double_event event = {.guid = provider,
                          .descriptor = {.id = id, .level = level, .keywords = KEYWORD},
                          .pid = (uint32_t)etw_system_process_id(),
                          .due_ms = double_get()->machine->now_ms,
                          .payload_size = (uint16_t)payload.size,
                          .metadata_size = (uint16_t)metadata.size};
    memcpy(event.payload, payload.bytes, payload.size);
    if (metadata.size)
        memcpy(event.metadata, metadata.bytes, metadata.size);
    double_write(&event);
}

void selftest_spin(uint32_t milliseconds)
{
    etw_win32_system()->sleep(milliseconds);
}

#endif

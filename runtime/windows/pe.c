#include "windows/pe.h"

#include <string.h>

/* Offsets from the PE signature, in a section header, and in an entry of the debug directory. */
enum { SECTION_COUNT = 6, TIME_STAMP = 8, OPTIONAL_SIZE = 20, OPTIONAL = 24 };
enum { IMAGE_SIZE = OPTIONAL + 56, CHECKSUM = OPTIONAL + 64, HEADERS_SIZE = OPTIONAL + 168 };
enum { SECTION_ADDRESS = 12, SECTION_FILE_SIZE = 16, SECTION_OFFSET = 20, SECTION_SIZE = 40 };
enum { DEBUG_TYPE = 12, DEBUG_DATA_SIZE = 16, DEBUG_OFFSET = 24, DEBUG_SIZE = 28 };

enum { PE32 = 0x10B, PE32_PLUS = 0x20B, DEBUG_DIRECTORY = 6, CODEVIEW = 2 };
enum { MOST_SECTIONS = 256, MOST_DEBUG_ENTRIES = 32, GUID_AND_AGE = 20 };

static bool read_exactly(etw_source *file, uint64_t offset, void *bytes, size_t size)
{
    return file->read_at(file, offset, bytes, size) == size;
}

/* Returns 0 if no section holds the address. */
static uint64_t offset_of(etw_source *file, uint64_t sections, unsigned count, uint32_t address)
{
    uint8_t section[SECTION_SIZE];
    for (unsigned i = 0; i < count && i < MOST_SECTIONS; i++) {
        if (!read_exactly(file, sections + (uint64_t)i * SECTION_SIZE, section, sizeof section))
            break;
        uint32_t within = address - etw_load_u32(section + SECTION_ADDRESS);
        if (within < etw_load_u32(section + SECTION_FILE_SIZE))
            return (uint64_t)etw_load_u32(section + SECTION_OFFSET) + within;
    }
    return 0;
}

static void read_pdb(etw_source *file, const uint8_t *entry, etw_pe_identity *identity)
{
    uint8_t data[4 + ETW_PE_MAX_PDB_RECORD];
    size_t size = etw_load_u32(entry + DEBUG_DATA_SIZE);
    size = file->read_at(file, etw_load_u32(entry + DEBUG_OFFSET), data,
                         size < sizeof data ? size : sizeof data);
    if (size <= 4 + GUID_AND_AGE || memcmp(data, "RSDS", 4) != 0)
        return;
    const uint8_t *end = memchr(data + 4 + GUID_AND_AGE, 0, size - 4 - GUID_AND_AGE);
    if (!end)
        return;
    size = (size_t)(end + 1 - (data + 4));
    memcpy(identity->pdbs[identity->pdb_count].bytes, data + 4, size);
    identity->pdbs[identity->pdb_count++].size = (uint16_t)size;
}

static void read_pdbs(etw_source *file, uint64_t offset, uint32_t size, etw_pe_identity *identity)
{
    uint8_t entry[DEBUG_SIZE];
    for (uint32_t i = 0; i < size / DEBUG_SIZE && i < MOST_DEBUG_ENTRIES; i++)
        if (identity->pdb_count < ETW_COUNT_OF(identity->pdbs) &&
            read_exactly(file, offset + i * DEBUG_SIZE, entry, sizeof entry) &&
            etw_load_u32(entry + DEBUG_TYPE) == CODEVIEW)
            read_pdb(file, entry, identity);
}

bool etw_pe_identify(etw_source *file, etw_pe_identity *identity)
{
    uint8_t dos[64], pe[HEADERS_SIZE];
    memset(identity, 0, sizeof *identity);
    if (!read_exactly(file, 0, dos, sizeof dos) || memcmp(dos, "MZ", 2) != 0)
        return false;
    uint64_t start = etw_load_u32(dos + 60);
    if (!read_exactly(file, start, pe, sizeof pe) || memcmp(pe, "PE\0\0", 4) != 0)
        return false;
    uint16_t magic = etw_load_u16(pe + OPTIONAL);
    if (magic != PE32 && magic != PE32_PLUS)
        return false;
    identity->time_stamp = etw_load_u32(pe + TIME_STAMP);
    identity->size = etw_load_u32(pe + IMAGE_SIZE);
    identity->checksum = etw_load_u32(pe + CHECKSUM);

    const uint8_t *directories = pe + OPTIONAL + (magic == PE32 ? 96 : 112);
    const uint8_t *debug = directories + 8 * DEBUG_DIRECTORY;
    if (etw_load_u32(directories - 4) <= DEBUG_DIRECTORY)
        return true;
    uint64_t offset = offset_of(file, start + OPTIONAL + etw_load_u16(pe + OPTIONAL_SIZE),
                                etw_load_u16(pe + SECTION_COUNT), etw_load_u32(debug));
    if (offset)
        read_pdbs(file, offset, etw_load_u32(debug + 4), identity);
    return true;
}

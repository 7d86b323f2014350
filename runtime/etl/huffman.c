/* XPRESS with Huffman codes. Each 64 KiB of output starts with the code lengths of 512 symbols:
 * 256 literals, and 256 matches with four bits each of length and of the distance's magnitude. */
#include <string.h>

#include "etl/codec.h"

enum { SYMBOLS = 512, LONGEST_CODE = 15, BLOCK = 65536 };

/* A canonical code: symbols by length, and how many have each length. */
typedef struct {
    uint16_t counts[LONGEST_CODE + 1];
    uint16_t symbols[SYMBOLS];
} code_book;

typedef struct {
    etw_codec *codec;
    etw_feed *feed;
    bool ran_out;
} bit_reader;

static void build_book(const uint8_t *lengths, code_book *book)
{
    size_t count = 0;
    memset(book->counts, 0, sizeof book->counts);
    for (unsigned length = 1; length <= LONGEST_CODE; length++)
        for (unsigned symbol = 0; symbol < SYMBOLS; symbol++)
            if ((lengths[symbol / 2] >> symbol % 2 * 4 & 15) == length) {
                book->symbols[count++] = (uint16_t)symbol;
                book->counts[length]++;
            }
}

static uint32_t take_bytes(bit_reader *reader, size_t size)
{
    uint32_t value = 0;
    if (etw_feed_want(reader->feed, size) < size) {
        reader->ran_out = true;
        return 0;
    }
    for (size_t i = 0; i < size; i++)
        value |= (uint32_t)*reader->feed->at++ << 8 * i;
    return value;
}

/* Words are fetched 16 bits ahead of need, and long lengths lie between them, so the moment of each
 * fetch is part of the format. */
static void fetch_word(bit_reader *reader)
{
    etw_codec *codec = reader->codec;
    if (codec->bit_count >= 16)
        return;
    if (etw_feed_want(reader->feed, 2) < 2) {
        reader->feed->at = reader->feed->end; /* half a word must not pass for a length */
        return;
    }
    codec->bits = codec->bits << 16 | take_bytes(reader, 2);
    codec->bit_count += 16;
}

static uint32_t take_bits(bit_reader *reader, unsigned count)
{
    etw_codec *codec = reader->codec;
    if (count > codec->bit_count) {
        reader->ran_out = true;
        return 0;
    }
    codec->bit_count -= count;
    uint32_t value = (uint32_t)(codec->bits >> codec->bit_count) & ((1u << count) - 1);
    fetch_word(reader);
    return value;
}

/* Returns SYMBOLS for a code that the book lacks. */
static unsigned take_symbol(bit_reader *reader, const code_book *book)
{
    uint32_t code = 0, skipped = 0;
    for (unsigned length = 1; length <= LONGEST_CODE; length++) {
        code = code << 1 | take_bits(reader, 1);
        if (code < book->counts[length])
            return book->symbols[skipped + code];
        code -= book->counts[length];
        skipped += book->counts[length];
    }
    return SYMBOLS;
}

static bool take_match(bit_reader *reader, unsigned symbol)
{
    uint32_t length = symbol & 15;
    if (length == 15 && (length += take_bytes(reader, 1)) == 15 + 255) {
        length = take_bytes(reader, 2);
        length = length ? length : take_bytes(reader, 4);
        if (length < 15 || length > UINT32_MAX - 3)
            return false;
    }
    unsigned magnitude = symbol >> 4 & 15;
    reader->codec->match_left = length + 3;
    reader->codec->distance = 1u << magnitude | take_bits(reader, magnitude);
    return true;
}

static etw_status start_block(etw_codec *codec, etw_feed *feed, code_book *book)
{
    size_t size = sizeof codec->code_lengths;
    if (etw_feed_want(feed, size + 4) < size + 4)
        return ETW_TRUNCATED;
    memcpy(codec->code_lengths, feed->at, size);
    codec->bits = (uint32_t)etw_load_u16(feed->at + size) << 16 | etw_load_u16(feed->at + size + 2);
    codec->bit_count = 32;
    codec->block_left = BLOCK;
    feed->at += size + 4;
    build_book(codec->code_lengths, book);
    return ETW_OK;
}

static etw_status take_item(etw_codec *codec, etw_feed *feed, const code_book *book, etw_sink *sink)
{
    bit_reader reader = {codec, feed, false};
    unsigned symbol = take_symbol(&reader, book);
    bool valid = symbol < 256 || (symbol < SYMBOLS && take_match(&reader, symbol));
    if (reader.ran_out || !valid)
        return reader.ran_out ? ETW_TRUNCATED : ETW_INVALID;
    if (symbol < 256)
        *sink->at++ = (uint8_t)symbol;
    uint32_t size = symbol < 256 ? 1 : codec->match_left;
    codec->block_left -= size < codec->block_left ? size : codec->block_left;
    return ETW_OK;
}

etw_status etw_decompress_huffman(etw_codec *codec, etw_feed *feed, etw_sink *sink)
{
    etw_status status = ETW_OK;
    code_book book;
    build_book(codec->code_lengths, &book);
    while (status == ETW_OK && sink->at < sink->end) {
        if (codec->match_left)
            status = etw_copy_match(codec, sink) ? ETW_OK : ETW_INVALID;
        else if (codec->block_left == 0)
            status = start_block(codec, feed, &book);
        else
            status = take_item(codec, feed, &book, sink);
    }
    return status;
}

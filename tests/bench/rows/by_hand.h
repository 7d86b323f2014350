/* Decoders as a careful person would write them: every bound checked, one branch on the pointer
 * size, strings scanned 16 bytes at a time. They fill the generated structs, and share no code with
 * the generated decoders but the loads. */
#ifndef TESTS_BENCH_ROWS_BY_HAND_H
#define TESTS_BENCH_ROWS_BY_HAND_H

#include "etw/descriptor.h"

etw_decode_fn sample_by_hand, stack_by_hand, image_by_hand, method_by_hand, process_by_hand;

#endif

/* etw_win_file.h: written by etwgen from the schema of Microsoft-Windows-Kernel-File.
 * Change the schema, not this file. */
#ifndef ETWGEN_etw_win_file_H
#define ETWGEN_etw_win_file_H

#include <etw/generated.h>

#if ETW_ABI != 1
#error "etw_win_file.h needs runtime ABI 1; run etwgen again"
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define etw_win_file_GUID {0xedd08927, 0x9cc4, 0x4e65, {0xb9, 0x70, 0xc2, 0x56, 0x0f, 0xb5, 0xc2, 0x89}}
extern const etw_provider etw_win_file_provider;

/* NameCreate: event 10, version 0 */
typedef struct {
    uint64_t file_key;
    etw_utf16 file_name;
} etw_win_file_name_create_v0;
extern const etw_descriptor etw_win_file_name_create_v0_descriptor;
etw_status etw_win_file_name_create_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_name_create_v0 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_name_create_v0)

/* NameDelete: event 11, version 0 */
typedef etw_win_file_name_create_v0 etw_win_file_name_delete_v0;
extern const etw_descriptor etw_win_file_name_delete_v0_descriptor;
etw_status etw_win_file_name_delete_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_name_delete_v0 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_name_delete_v0)

/* Create: event 12, version 0 */
typedef struct {
    uint64_t irp;
    uint64_t thread_id;
    uint64_t file_object;
    uint32_t create_options;
    uint32_t create_attributes;
    uint32_t share_access;
    etw_utf16 file_name;
} etw_win_file_create_v0;
extern const etw_descriptor etw_win_file_create_v0_descriptor;
etw_status etw_win_file_create_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_create_v0 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_create_v0)

/* Create: event 12, version 1 */
typedef struct {
    uint64_t irp;
    uint64_t file_object;
    uint32_t issuing_thread_id;
    uint32_t create_options;
    uint32_t create_attributes;
    uint32_t share_access;
    etw_utf16 file_name;
} etw_win_file_create_v1;
extern const etw_descriptor etw_win_file_create_v1_descriptor;
etw_status etw_win_file_create_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_create_v1 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_create_v1)

/* Cleanup: event 13, version 0 */
typedef struct {
    uint64_t irp;
    uint64_t thread_id;
    uint64_t file_object;
    uint64_t file_key;
} etw_win_file_cleanup_v0;
extern const etw_descriptor etw_win_file_cleanup_v0_descriptor;
etw_status etw_win_file_cleanup_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_cleanup_v0 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_cleanup_v0)

/* Cleanup: event 13, version 1 */
typedef struct {
    uint64_t irp;
    uint64_t file_object;
    uint64_t file_key;
    uint32_t issuing_thread_id;
} etw_win_file_cleanup_v1;
extern const etw_descriptor etw_win_file_cleanup_v1_descriptor;
etw_status etw_win_file_cleanup_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_cleanup_v1 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_cleanup_v1)

/* Close: event 14, version 0 */
typedef etw_win_file_cleanup_v0 etw_win_file_close_v0;
extern const etw_descriptor etw_win_file_close_v0_descriptor;
etw_status etw_win_file_close_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_close_v0 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_close_v0)

/* Close: event 14, version 1 */
typedef etw_win_file_cleanup_v1 etw_win_file_close_v1;
extern const etw_descriptor etw_win_file_close_v1_descriptor;
etw_status etw_win_file_close_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_close_v1 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_close_v1)

/* Read: event 15, version 0 */
typedef struct {
    uint64_t byte_offset;
    uint64_t irp;
    uint64_t thread_id;
    uint64_t file_object;
    uint64_t file_key;
    uint32_t io_size;
    uint32_t io_flags;
} etw_win_file_read_v0;
extern const etw_descriptor etw_win_file_read_v0_descriptor;
etw_status etw_win_file_read_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_read_v0 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_read_v0)

/* Read: event 15, version 1 */
typedef struct {
    uint64_t byte_offset;
    uint64_t irp;
    uint64_t file_object;
    uint64_t file_key;
    uint32_t issuing_thread_id;
    uint32_t io_size;
    uint32_t io_flags;
    uint32_t extra_flags;
} etw_win_file_read_v1;
extern const etw_descriptor etw_win_file_read_v1_descriptor;
etw_status etw_win_file_read_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_read_v1 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_read_v1)

/* Write: event 16, version 0 */
typedef etw_win_file_read_v0 etw_win_file_write_v0;
extern const etw_descriptor etw_win_file_write_v0_descriptor;
etw_status etw_win_file_write_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_write_v0 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_write_v0)

/* Write: event 16, version 1 */
typedef etw_win_file_read_v1 etw_win_file_write_v1;
extern const etw_descriptor etw_win_file_write_v1_descriptor;
etw_status etw_win_file_write_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_write_v1 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_write_v1)

/* SetInformation: event 17, version 0 */
typedef struct {
    uint64_t irp;
    uint64_t thread_id;
    uint64_t file_object;
    uint64_t file_key;
    uint64_t extra_information;
    uint32_t info_class;
} etw_win_file_set_information_v0;
extern const etw_descriptor etw_win_file_set_information_v0_descriptor;
etw_status etw_win_file_set_information_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_set_information_v0 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_set_information_v0)

/* SetInformation: event 17, version 1 */
typedef struct {
    uint64_t irp;
    uint64_t file_object;
    uint64_t file_key;
    uint64_t extra_information;
    uint32_t issuing_thread_id;
    uint32_t info_class;
} etw_win_file_set_information_v1;
extern const etw_descriptor etw_win_file_set_information_v1_descriptor;
etw_status etw_win_file_set_information_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_set_information_v1 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_set_information_v1)

/* SetDelete: event 18, version 0 */
typedef etw_win_file_set_information_v0 etw_win_file_set_delete_v0;
extern const etw_descriptor etw_win_file_set_delete_v0_descriptor;
etw_status etw_win_file_set_delete_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_set_delete_v0 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_set_delete_v0)

/* SetDelete: event 18, version 1 */
typedef etw_win_file_set_information_v1 etw_win_file_set_delete_v1;
extern const etw_descriptor etw_win_file_set_delete_v1_descriptor;
etw_status etw_win_file_set_delete_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_set_delete_v1 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_set_delete_v1)

/* Rename: event 19, version 0 */
typedef etw_win_file_set_information_v0 etw_win_file_rename_v0;
extern const etw_descriptor etw_win_file_rename_v0_descriptor;
etw_status etw_win_file_rename_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_rename_v0 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_rename_v0)

/* Rename: event 19, version 1 */
typedef etw_win_file_set_information_v1 etw_win_file_rename_v1;
extern const etw_descriptor etw_win_file_rename_v1_descriptor;
etw_status etw_win_file_rename_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_rename_v1 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_rename_v1)

/* DirEnum: event 20, version 0 */
typedef struct {
    uint64_t irp;
    uint64_t thread_id;
    uint64_t file_object;
    uint64_t file_key;
    uint32_t length;
    uint32_t info_class;
    uint32_t file_index;
    etw_utf16 file_name;
} etw_win_file_dir_enum_v0;
extern const etw_descriptor etw_win_file_dir_enum_v0_descriptor;
etw_status etw_win_file_dir_enum_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_dir_enum_v0 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_dir_enum_v0)

/* DirEnum: event 20, version 1 */
typedef struct {
    uint64_t irp;
    uint64_t file_object;
    uint64_t file_key;
    uint32_t issuing_thread_id;
    uint32_t length;
    uint32_t info_class;
    uint32_t file_index;
    etw_utf16 file_name;
} etw_win_file_dir_enum_v1;
extern const etw_descriptor etw_win_file_dir_enum_v1_descriptor;
etw_status etw_win_file_dir_enum_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_dir_enum_v1 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_dir_enum_v1)

/* Flush: event 21, version 0 */
typedef etw_win_file_cleanup_v0 etw_win_file_flush_v0;
extern const etw_descriptor etw_win_file_flush_v0_descriptor;
etw_status etw_win_file_flush_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_flush_v0 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_flush_v0)

/* Flush: event 21, version 1 */
typedef etw_win_file_cleanup_v1 etw_win_file_flush_v1;
extern const etw_descriptor etw_win_file_flush_v1_descriptor;
etw_status etw_win_file_flush_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_flush_v1 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_flush_v1)

/* QueryInformation: event 22, version 0 */
typedef etw_win_file_set_information_v0 etw_win_file_query_information_v0;
extern const etw_descriptor etw_win_file_query_information_v0_descriptor;
etw_status etw_win_file_query_information_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_query_information_v0 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_query_information_v0)

/* QueryInformation: event 22, version 1 */
typedef etw_win_file_set_information_v1 etw_win_file_query_information_v1;
extern const etw_descriptor etw_win_file_query_information_v1_descriptor;
etw_status etw_win_file_query_information_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_query_information_v1 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_query_information_v1)

/* FSCTL: event 23, version 0 */
typedef etw_win_file_set_information_v0 etw_win_file_fsctl_v0;
extern const etw_descriptor etw_win_file_fsctl_v0_descriptor;
etw_status etw_win_file_fsctl_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_fsctl_v0 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_fsctl_v0)

/* FSCTL: event 23, version 1 */
typedef etw_win_file_set_information_v1 etw_win_file_fsctl_v1;
extern const etw_descriptor etw_win_file_fsctl_v1_descriptor;
etw_status etw_win_file_fsctl_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_fsctl_v1 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_fsctl_v1)

/* OperationEnd: event 24, version 0 */
typedef struct {
    uint64_t irp;
    uint64_t extra_information;
    uint32_t status;
} etw_win_file_operation_end_v0;
extern const etw_descriptor etw_win_file_operation_end_v0_descriptor;
etw_status etw_win_file_operation_end_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_operation_end_v0 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_operation_end_v0)

/* DirNotify: event 25, version 0 */
typedef etw_win_file_dir_enum_v0 etw_win_file_dir_notify_v0;
extern const etw_descriptor etw_win_file_dir_notify_v0_descriptor;
etw_status etw_win_file_dir_notify_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_dir_notify_v0 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_dir_notify_v0)

/* DirNotify: event 25, version 1 */
typedef etw_win_file_dir_enum_v1 etw_win_file_dir_notify_v1;
extern const etw_descriptor etw_win_file_dir_notify_v1_descriptor;
etw_status etw_win_file_dir_notify_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_dir_notify_v1 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_dir_notify_v1)

/* DeletePath: event 26, version 0 */
typedef struct {
    uint64_t irp;
    uint64_t thread_id;
    uint64_t file_object;
    uint64_t file_key;
    uint64_t extra_information;
    uint32_t info_class;
    etw_utf16 file_path;
} etw_win_file_delete_path_v0;
extern const etw_descriptor etw_win_file_delete_path_v0_descriptor;
etw_status etw_win_file_delete_path_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_delete_path_v0 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_delete_path_v0)

/* DeletePath: event 26, version 1 */
typedef struct {
    uint64_t irp;
    uint64_t file_object;
    uint64_t file_key;
    uint64_t extra_information;
    uint32_t issuing_thread_id;
    uint32_t info_class;
    etw_utf16 file_path;
} etw_win_file_delete_path_v1;
extern const etw_descriptor etw_win_file_delete_path_v1_descriptor;
etw_status etw_win_file_delete_path_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_delete_path_v1 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_delete_path_v1)

/* RenamePath: event 27, version 0 */
typedef etw_win_file_delete_path_v0 etw_win_file_rename_path_v0;
extern const etw_descriptor etw_win_file_rename_path_v0_descriptor;
etw_status etw_win_file_rename_path_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_rename_path_v0 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_rename_path_v0)

/* RenamePath: event 27, version 1 */
typedef etw_win_file_delete_path_v1 etw_win_file_rename_path_v1;
extern const etw_descriptor etw_win_file_rename_path_v1_descriptor;
etw_status etw_win_file_rename_path_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_rename_path_v1 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_rename_path_v1)

/* SetLinkPath: event 28, version 0 */
typedef etw_win_file_delete_path_v0 etw_win_file_set_link_path_v0;
extern const etw_descriptor etw_win_file_set_link_path_v0_descriptor;
etw_status etw_win_file_set_link_path_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_set_link_path_v0 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_set_link_path_v0)

/* SetLinkPath: event 28, version 1 */
typedef etw_win_file_delete_path_v1 etw_win_file_set_link_path_v1;
extern const etw_descriptor etw_win_file_set_link_path_v1_descriptor;
etw_status etw_win_file_set_link_path_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_set_link_path_v1 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_set_link_path_v1)

/* SetLink: event 29, version 0 */
typedef etw_win_file_set_information_v0 etw_win_file_set_link_v0;
extern const etw_descriptor etw_win_file_set_link_v0_descriptor;
etw_status etw_win_file_set_link_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_set_link_v0 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_set_link_v0)

/* SetLink: event 29, version 1 */
typedef etw_win_file_set_information_v1 etw_win_file_set_link_v1;
extern const etw_descriptor etw_win_file_set_link_v1_descriptor;
etw_status etw_win_file_set_link_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_set_link_v1 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_set_link_v1)

/* CreateNewFile: event 30, version 0 */
typedef etw_win_file_create_v0 etw_win_file_create_new_file_v0;
extern const etw_descriptor etw_win_file_create_new_file_v0_descriptor;
etw_status etw_win_file_create_new_file_v0_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_create_new_file_v0 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_create_new_file_v0)

/* CreateNewFile: event 30, version 1 */
typedef etw_win_file_create_v1 etw_win_file_create_new_file_v1;
extern const etw_descriptor etw_win_file_create_new_file_v1_descriptor;
etw_status etw_win_file_create_new_file_v1_decode(
    const void *payload, size_t size, unsigned pointer_size, etw_win_file_create_new_file_v1 *out, etw_stop *stop);
ETW_DEFINE_SUBSCRIBE(etw_win_file_create_new_file_v1)

#ifdef __cplusplus
}
#endif
#endif

/* Downloads, from a server on the loopback interface that each test starts for itself. */
#include <netinet/in.h>
#include <pthread.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "tests/symbols/fixture.h"

typedef struct {
    fixture f;
    int listener, port;
    pthread_t thread;
    etw_buffer requests; /* their paths, a line for each */
} server;

static void answer(int client, const char *status, const char *header, etw_buffer body, size_t sent)
{
    etw_buffer reply = {0};
    etw_buffer_printf(&reply, "HTTP/1.1 %s\r\nContent-Length: %zu\r\nConnection: close\r\n%s\r\n",
                      status, body.size, header);
    etw_buffer_add(&reply, body.bytes, sent);
    send(client, reply.bytes, reply.size, MSG_NOSIGNAL);
    etw_buffer_free(&reply);
}

static bool is_under(const char *path, const char *folder)
{
    return strncmp(path + 1, folder, strlen(folder)) == 0;
}

/* The first folder of the path says how the server behaves. */
static void respond(const server *s, int client, const char *path)
{
    char header[200];
    etw_buffer none = {0}, page = {.bytes = (char[]){"<html>"}, .size = 6};
    etw_buffer pdb = fixture_pdb("wanted", is_under(path, "wrong") ? AGE + 1 : AGE);
    if (is_under(path, "moved") || is_under(path, "loop") || is_under(path, "local")) {
        if (is_under(path, "local"))
            snprintf(header, sizeof header, "Location: file://%s/App.pdb\r\n", s->f.folder);
        else
            snprintf(header, sizeof header, "Location: /%s\r\n", path[1] == 'm' ? "good" : "loop");
        answer(client, "302 Found", header, page, page.size);
    } else if (is_under(path, "missing") || (is_under(path, "lower") && strchr(path, 'A'))) {
        answer(client, "404 Not Found", "", page, page.size);
    } else if (is_under(path, "broken")) {
        answer(client, "500 Sorry", "", none, 0);
    } else if (is_under(path, "page")) {
        answer(client, "200 OK", "", page, page.size);
    } else if (is_under(path, "silent")) {
        recv(client, header, 1, 0);
    } else {
        answer(client, "200 OK", "", pdb, is_under(path, "cut") ? pdb.size - 1 : pdb.size);
    }
    etw_buffer_free(&pdb);
}

static void *serve(void *context)
{
    server *s = context;
    for (int client; (client = accept(s->listener, NULL, NULL)) >= 0; close(client)) {
        char request[2048] = "", path[1024] = "/";
        for (size_t size = 0; size < sizeof request - 1 && !strstr(request, "\r\n\r\n"); size++)
            if (recv(client, request + size, 1, 0) != 1)
                break;
        if (sscanf(request, "GET %1023s", path) != 1)
            break;
        etw_buffer_printf(&s->requests, "%s\n", path);
        respond(s, client, path);
    }
    return NULL;
}

/* `format` is a symbol path with %d for the port. */
static void add_path(server *s, const char *format)
{
    char path[300];
    snprintf(path, sizeof path, format, s->port, s->port);
    ck_assert_int_eq(etw_symbols_add_path(s->f.symbols, path), ETW_OK);
}

static void start(server *s, const char *format)
{
    *s = (server){.listener = socket(AF_INET, SOCK_STREAM, 0)};
    fixture_start(&s->f);
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    ck_assert(bind(s->listener, (struct sockaddr *)&address, size) == 0 &&
              getsockname(s->listener, (struct sockaddr *)&address, &size) == 0 &&
              listen(s->listener, 8) == 0 && pthread_create(&s->thread, NULL, serve, s) == 0);
    s->port = ntohs(address.sin_port);
    add_path(s, format);
}

/* Stops the server, and checks what it was asked for unless `requests` is NULL. */
static void stop(server *s, const char *requests)
{
    shutdown(s->listener, SHUT_RDWR);
    pthread_join(s->thread, NULL);
    close(s->listener);
    if (requests)
        ck_assert_str_eq(etw_buffer_string(&s->requests), requests);
    etw_buffer_free(&s->requests);
    fixture_end(&s->f);
}

static const char *const CACHES[][2] = {
    {"srv*c*http://127.0.0.1:%d/good", "./c/" IN_STORE "\n"},
    {"cache*c;SRV*HTTP://127.0.0.1:%d/good/", "./c/" IN_STORE "\n"},
    {"srv*http://127.0.0.1:%d/good", "./default/etwgen/symbols/" IN_STORE "\n"},
    {"http://127.0.0.1:%d/good", "./default/etwgen/symbols/" IN_STORE "\n"},
};

TEST_EACH(a_pdb_is_downloaded_once_into_the_cache, ETW_COUNT_OF(CACHES))
{
    server s;
    start(&s, CACHES[_i][0]);
    ck_assert_str_eq(fixture_look_up(&s.f), "wanted");
    ck_assert_contains(s.f.messages.text, "downloading ");
    ck_assert_str_eq(fixture_files("."), CACHES[_i][1]);
    fixture_restart(&s.f);
    add_path(&s, CACHES[_i][0]);
    ck_assert_str_eq(fixture_look_up(&s.f), "wanted");
    stop(&s, "/good/" IN_STORE "\n");
}
END_TEST

TEST(redirects_are_followed)
{
    server s;
    start(&s, "srv*c*http://127.0.0.1:%d/moved");
    ck_assert_str_eq(fixture_look_up(&s.f), "wanted");
    stop(&s, "/moved/" IN_STORE "\n/good\n");
}
END_TEST

TEST(other_spellings_and_later_servers_are_tried)
{
    server s;
    start(&s, "srv*c*http://127.0.0.1:%d/missing*http://127.0.0.1:%d/lower");
    ck_assert_str_eq(fixture_look_up(&s.f), "wanted");
    ck_assert_ptr_null(strstr(s.f.messages.text, "warning"));
    stop(&s, NULL);
}
END_TEST

static const char *const FAILURES[][2] = {
    {"missing", "App.pdb was not found"}, {"wrong", "does not match"}, {"page", "it is not a PDB"},
    {"broken", "HTTP status 500"},        {"cut", "cannot download"},  {"loop", "redirects"},
    {"local", "cannot download"},
};

TEST_EACH(only_a_whole_matching_pdb_reaches_the_cache, ETW_COUNT_OF(FAILURES))
{
    server s;
    char format[100];
    snprintf(format, sizeof format, "srv*c*http://me:secret@127.0.0.1:%%d/%s", FAILURES[_i][0]);
    start(&s, format);
    fixture_save("App.pdb", "local", AGE);
    ck_assert_contains(fixture_look_up(&s.f), FAILURES[_i][1]);
    ck_assert(!strstr(fixture_look_up(&s.f), "secret") && !strstr(s.f.messages.text, "secret"));
    ck_assert_str_eq(fixture_files("c"), "");
    stop(&s, NULL);
}
END_TEST

TEST(a_damaged_file_in_the_cache_is_replaced)
{
    server s;
    start(&s, "srv*c*http://127.0.0.1:%d/good");
    fixture_save("c/" IN_STORE, "cut", AGE);
    ck_assert_int_eq(truncate("c/" IN_STORE, 1000), 0);
    ck_assert_str_eq(fixture_look_up(&s.f), "wanted");
    stop(&s, "/good/" IN_STORE "\n");
}
END_TEST

TEST(a_cache_that_cannot_be_written_is_reported)
{
    server s;
    start(&s, "srv*file/c*http://127.0.0.1:%d/good");
    fixture_save("file", "", AGE);
    ck_assert_contains(fixture_look_up(&s.f), "the cache cannot be written");
    stop(&s, NULL);
}
END_TEST

TEST(a_silent_server_times_out_and_is_not_asked_again)
{
    server s;
    start(&s, "srv*c*http://127.0.0.1:%d/silent");
    etw_symbols_set_timeout(s.f.symbols, 1);
    ck_assert_contains(fixture_look_up(&s.f), "cannot download http://127.0.0.1:");
    s.f.identity.pdb_name = "Next.pdb";
    ck_assert_contains(fixture_look_up(&s.f), "cannot download Next.pdb: ");
    ck_assert_int_eq(s.f.messages.count, 1);
    stop(&s, "/silent/" IN_STORE "\n");
}
END_TEST

TEST(a_name_from_a_trace_stays_inside_the_server_and_the_cache)
{
    server s;
    start(&s, "srv*c*http://127.0.0.1:%d/good");
    s.f.identity.pdb_name = "..";
    ck_assert_contains(fixture_look_up(&s.f), "not a plain file name");
    s.f.identity.pdb_name = "../../%2e #é";
    ck_assert_str_eq(fixture_look_up(&s.f), "wanted");
    ck_assert_str_eq(fixture_files("."), "./c/%2e #é/" KEY "/%2e #é\n");
    stop(&s, "/good/%252e%20%23%C3%A9/" KEY "/%252e%20%23%C3%A9\n");
}
END_TEST

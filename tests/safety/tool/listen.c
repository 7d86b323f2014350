/* Listens on a free loopback port, which it prints, until stdin ends. Then it prints whether
 * anybody connected. */
#include <netinet/in.h>
#include <poll.h>
#include <stdio.h>
#include <sys/socket.h>

int main(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    if (listener < 0 || bind(listener, (struct sockaddr *)&address, size) != 0 ||
        listen(listener, 16) != 0 ||
        getsockname(listener, (struct sockaddr *)&address, &size) != 0) {
        perror("listen");
        return 1;
    }
    printf("%u\n", ntohs(address.sin_port));
    fflush(stdout);
    getchar();
    puts(poll(&(struct pollfd){.fd = listener, .events = POLLIN}, 1, 0) ? "connected" : "nobody");
    return 0;
}

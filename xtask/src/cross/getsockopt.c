// Loaded into Wine itself. WebRTC's sockets ask for IPV6_V6ONLY whatever their family. Windows answers
// that for an IPv4 socket too, where Wine 8.0 passes on Linux's refusal.
#define _GNU_SOURCE
#include <errno.h>
#include <netinet/in.h>
#include <sys/syscall.h>
#include <unistd.h>

int getsockopt(int socket, int level, int option, void *value, socklen_t *length) {
    int result = syscall(SYS_getsockopt, socket, level, option, value, length);
    if (result != 0 && errno == EOPNOTSUPP && level == IPPROTO_IPV6 && option == IPV6_V6ONLY) {
        *(int *)value = 1;
        return 0;
    }
    return result;
}

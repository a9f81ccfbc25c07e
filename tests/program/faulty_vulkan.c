// A Vulkan driver that is Mesa's software one, but for the function that FAILING_FUNCTION names.

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { VK_ERROR_OUT_OF_DEVICE_MEMORY = -2 };

typedef void *Lookup(void *handle, const char *name);

static Lookup *real_device_lookup;

static void *of_mesa(const char *name) {
    return dlsym(dlopen("libvulkan_lvp.so", RTLD_NOW), name);
}

static int fail(void) {
    fprintf(stderr, "%s fails\n", getenv("FAILING_FUNCTION"));
    return VK_ERROR_OUT_OF_DEVICE_MEMORY;
}

static void *spoilt(const char *name, void *function) {
    return function && strcmp(name, getenv("FAILING_FUNCTION")) == 0 ? (void *)fail : function;
}

static void *device_lookup(void *device, const char *name) {
    return spoilt(name, real_device_lookup(device, name));
}

int vk_icdNegotiateLoaderICDInterfaceVersion(unsigned *version) {
    return ((int (*)(unsigned *))of_mesa("vk_icdNegotiateLoaderICDInterfaceVersion"))(version);
}

void *vk_icdGetInstanceProcAddr(void *instance, const char *name) {
    void *function = ((Lookup *)of_mesa("vk_icdGetInstanceProcAddr"))(instance, name);
    if (function && strcmp(name, "vkGetDeviceProcAddr") == 0) {
        real_device_lookup = function;
        return device_lookup;
    }
    return spoilt(name, function);
}

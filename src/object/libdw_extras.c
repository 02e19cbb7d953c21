/* Two things that libdw can do and these programs never ask for. meson.build has the linker send
 * the calls here.
 *
 * It can load a plug-in that fetches debug information from the network, which a static program
 * cannot do. And it can unpack xz files with liblzma, which questions the processor at every start:
 * a fiftieth of a small link.
 */
#include <lzma.h>
#include <stddef.h>

void *__wrap_dlopen(const char *path, int flags);
lzma_ret __wrap_lzma_auto_decoder(lzma_stream *stream, uint64_t limit, uint32_t flags);

void *__wrap_dlopen(const char *path, int flags)
{
    (void)path, (void)flags;
    return NULL;
}

lzma_ret __wrap_lzma_auto_decoder(lzma_stream *stream, uint64_t limit, uint32_t flags)
{
    (void)stream, (void)limit, (void)flags;
    return LZMA_OPTIONS_ERROR;
}

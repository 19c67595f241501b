#include "common/os/stream.h"

#include <string.h>

#include "common/base/alloc.h"

struct queued_write {
    uv_write_t request;
    char bytes[];
};

static void on_written(uv_write_t *request, int status)
{
    (void)status;
    free(request);
}

void stream_write(uv_stream_t *stream, const void *bytes, size_t size)
{
    uv_buf_t all = uv_buf_init((char *)bytes, (unsigned)size);
    int written = uv_try_write(stream, &all, 1);
    if (written == UV_EAGAIN)
        written = 0;
    if (written < 0 || (size_t)written == size)
        return;

    size_t left = size - (size_t)written;
    struct queued_write *queued = xmalloc(sizeof *queued + left);
    memcpy(queued->bytes, all.base + written, left);
    uv_buf_t rest = uv_buf_init(queued->bytes, (unsigned)left);
    if (uv_write(&queued->request, stream, &rest, 1, on_written) != 0)
        free(queued);
}

static void on_closed(uv_handle_t *handle)
{
    free(handle);
}

void stream_close_and_free(uv_stream_t *stream)
{
    uv_close((uv_handle_t *)stream, on_closed);
}

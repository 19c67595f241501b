/* Writing to libuv streams without keeping the bytes alive. */
#pragma once

#include <uv.h>

/* Writes what the kernel takes now, and queues a copy of the rest. A failure is left for the
 * stream's reader to find, so that what the peer said last is still read. */
void stream_write(uv_stream_t *stream, const void *bytes, size_t size);

/* Closes a stream that is at the start of a block from xmalloc, and then frees the block. */
void stream_close_and_free(uv_stream_t *stream);

/* DATA_SEGMENT_ALIGN and DATA_SEGMENT_END, which scripts that began as a PC's still carry.
 *
 * Data must start on another page than code. It usually starts at the same place in the next page,
 * so that the file needs no padding. But if a start at the top of a small page would make the data
 * touch one page fewer, it starts there. That is only known once layout has reached the end.
 */
#ifndef LINKER_MODEL_DATA_SEGMENT_H
#define LINKER_MODEL_DATA_SEGMENT_H

#include <stdbool.h>
#include <stdint.h>

struct data_segment {
    uint64_t start, end; /* the end is 0 if the script does not mark it */
    uint64_t small_page;
    bool starts_on_page;
};

static inline uint64_t data_segment_start(struct data_segment *segment, uint64_t dot,
                                          uint64_t next_page, uint64_t page, uint64_t small_page)
{
    uint64_t offset = dot & (page - 1);
    if (segment->starts_on_page)
        offset = small_page < page ? (dot + small_page - 1) & (page - small_page) : 0;
    segment->small_page = small_page;
    return segment->start = next_page + offset;
}

static inline bool data_segment_wastes_page(const struct data_segment *segment)
{
    uint64_t within = segment->small_page - 1;
    uint64_t head = -segment->start & within, tail = segment->end & within;
    return head && tail && head + tail <= segment->small_page &&
           (segment->start & ~within) != (segment->end & ~within);
}

#endif

/* The arena, the vector, the name table, and numbers in either byte order. */
#include "helpers.h"
#include "support/name_table.h"
#include "support/pages.h"
#include "support/parallel.h"

START_TEST(allocations_are_zeroed_aligned_and_apart)
{
    enum { COUNT = 3000 };
    static struct bytes blocks[COUNT];
    for (int round = 0; round < 2; round++) {
        for (unsigned i = 0; i < COUNT; i++) {
            size_t size = i == 1000 ? 17 << 20 : random_below(i % 100 ? 100 : 50000);
            uint8_t *block = arena_allocate(size);
            ck_assert_uint_eq((uintptr_t)block % 8, 0);
            ck_assert(!size || (block[0] == 0 && memcmp(block, block + 1, size - 1) == 0));
            blocks[i] = (struct bytes){memset(block, (int)(i % 255 + 1), size), size};
        }
        for (unsigned i = 0; i < COUNT; i++) {
            const uint8_t *block = blocks[i].data, mark = i % 255 + 1;
            ck_assert(!blocks[i].size || (block[0] == mark && block[blocks[i].size - 1] == mark));
        }
        arena_release();
    }
    ck_assert_str_eq(arena_copy("abc", 4), "abc");
    ck_assert_ptr_nonnull(arena_copy(NULL, 0));
}
END_TEST

START_TEST(an_impossible_allocation_ends_the_program)
{
    static const size_t sizes[] = {SIZE_MAX / 2, SIZE_MAX - 100, SIZE_MAX};
    ck_assert_ptr_nonnull(arena_allocate(1));
    ck_assert_ptr_nonnull(freopen("/dev/null", "w", stderr));
    (void)arena_allocate(sizes[_i]); /* Check itself expects the exit status */
}
END_TEST

static int compare_numbers(const void *a, const void *b)
{
    return COMPARE(*(const unsigned *)a, *(const unsigned *)b);
}

START_TEST(a_vector_keeps_and_sorts_what_is_pushed)
{
    VECTOR(unsigned) numbers = {0};
    VECTOR_SORT(&numbers, compare_numbers);
    for (unsigned i = 0; i < 1000; i++) {
        VECTOR_PUSH(&numbers, i * 7 % 1000);
        ck_assert_uint_eq(VECTOR_LAST(numbers), i * 7 % 1000);
    }
    VECTOR_SORT(&numbers, compare_numbers);
    ck_assert_uint_eq(numbers.count, 1000);
    FOR_EACH (number, numbers)
        ck_assert_uint_eq(number, number_index);
}
END_TEST

START_TEST(a_loop_may_push_skip_and_leave)
{
    VECTOR(int) numbers = {0};
    VECTOR_PUSH(&numbers, 1);
    int sum = 0;
    FOR_EACH (number, numbers) {
        VECTOR_PUSH(&numbers, number + 1);
        if (number % 2)
            continue;
        if (number == 10)
            break;
        sum += number;
    }
    ck_assert_int_eq(sum, 2 + 4 + 6 + 8);
    ck_assert_uint_eq(numbers.count, 11);
}
END_TEST

START_TEST(the_name_table_agrees_with_an_array)
{
    enum { NAMES = 5000 };
    static void *model[NAMES];
    struct name_table table = {0};
    unsigned known = 0;
    for (int step = 0; step < 4 * NAMES; step++) {
        unsigned number = random_below(NAMES);
        char *name = text_format("name%u", number);
        ck_assert_ptr_eq(name_table_find(&table, name), model[number]);
        void **place = name_table_place(&table, name);
        ck_assert_ptr_eq(*place, model[number]);
        known += !*place;
        *place = model[number] = name;
    }
    ck_assert_uint_eq(table.count, known);
}
END_TEST

START_TEST(keys_may_be_empty_or_hold_zero_bytes)
{
    static char key[] = "a\0\0b";
    struct name_table table = {0};
    for (size_t length = 0; length < sizeof key; length++)
        *name_table_place_bytes(&table, key, length) = key + length;
    for (size_t length = 0; length < sizeof key; length++)
        ck_assert_ptr_eq(*name_table_place_bytes(&table, "a\0\0b", length), key + length);
    ck_assert_ptr_eq(name_table_find(&table, ""), key);
}
END_TEST

START_TEST(numbers_are_stored_in_either_order_at_any_address)
{
    uint8_t bytes[13] = {0};
    store32(bytes + 1, ORDER_LITTLE, 0x81020304);
    store32(bytes + 5, ORDER_BIG, 0x81020304);
    store16(bytes + 9, ORDER_LITTLE, 0x8506);
    store16(bytes + 11, ORDER_BIG, 0x8506);
    ck_assert_mem_eq(bytes, "\0\4\3\2\x81\x81\2\3\4\6\x85\x85\6", sizeof bytes);
    ck_assert_uint_eq(load32(bytes + 1, ORDER_LITTLE), 0x81020304);
    ck_assert_uint_eq(load32(bytes + 1, ORDER_BIG), 0x04030281);
    ck_assert_uint_eq(load16(bytes + 9, ORDER_LITTLE), 0x8506);
    ck_assert_uint_eq(load16(bytes + 9, ORDER_BIG), 0x0685);
}
END_TEST

START_TEST(fields_of_every_width_are_sign_extended_and_aligned)
{
    for (unsigned bits = 1; bits <= 32; bits++) {
        int64_t span = (int64_t)1 << bits;
        uint32_t word = (uint32_t)random() * 3;
        int64_t field = word % span;
        ck_assert_int_eq(sign_extend(word, bits), field < span / 2 ? field : field - span);
        ck_assert_int_eq(sign_extend(span / 2, bits), -span / 2);
        ck_assert_uint_eq(align_up(word, span), (word + span - 1) / span * span);
    }
}
END_TEST

START_TEST(memory_is_zero_in_every_block_and_kind_of_page)
{
    pages_allow_huge();
    pages_allow_helper();
    for (size_t size = 1000; size < 40 << 20; size = size * 3 / 2) {
        uint8_t *bytes = arena_allocate(size);
        ck_assert(bytes[0] == 0 && memcmp(bytes, bytes + 1, size - 1) == 0);
        memset(bytes, 0xff, size);
    }
}
END_TEST

static size_t size_of_piece(uint32_t piece)
{
    return 1 + piece * 37 % 20000;
}

static void fill_piece(void *blocks, uint32_t piece, unsigned thread)
{
    (void)thread;
    uint8_t *block = ((uint8_t **)blocks)[piece] = arena_allocate(size_of_piece(piece));
    for (size_t i = 0; i < size_of_piece(piece); i++)
        block[i] += piece % 255 + 1;
}

START_TEST(threads_never_get_the_same_memory)
{
    enum { PIECES = 4000 }; /* 40 MB, which is more than one block */
    static uint8_t *blocks[PIECES];
    pages_allow_helper();
    parallel_for(PIECES, MOST_THREADS, fill_piece, blocks);
    for (uint32_t piece = 0; piece < PIECES; piece++) {
        ck_assert_uint_eq(blocks[piece][0], piece % 255 + 1);
        ck_assert(memcmp(blocks[piece], blocks[piece] + 1, size_of_piece(piece) - 1) == 0);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, threads_never_get_the_same_memory);
    tcase_add_test(tests, memory_is_zero_in_every_block_and_kind_of_page);
    tcase_add_test(tests, allocations_are_zeroed_aligned_and_apart);
    tcase_add_loop_exit_test(tests, an_impossible_allocation_ends_the_program, 1, 0, 3);
    tcase_add_test(tests, a_vector_keeps_and_sorts_what_is_pushed);
    tcase_add_test(tests, a_loop_may_push_skip_and_leave);
    tcase_add_test(tests, the_name_table_agrees_with_an_array);
    tcase_add_test(tests, keys_may_be_empty_or_hold_zero_bytes);
    tcase_add_test(tests, numbers_are_stored_in_either_order_at_any_address);
    tcase_add_test(tests, fields_of_every_width_are_sign_extended_and_aligned);
}

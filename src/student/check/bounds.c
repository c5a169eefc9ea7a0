/* What a copy that is built with bounds checks calls, in place of the sanitizer's own library.
   It prints `mazestep-bounds LINE INDEX TYPE` to standard error, once for each line. */
#include <stdint.h>
#include <stdio.h>

struct Type {
  uint16_t kind, info;
  char name[1];
};

struct Access {
  const char *file;
  uint32_t line, column;
  const struct Type *array, *index;
};

#ifdef __cplusplus
extern "C"
#endif
void __ubsan_handle_out_of_bounds(void *data, void *value) {
  static unsigned char told[1 << 16];
  const struct Access *access = (const struct Access *)data;
  /* The index comes as its bits, and `info` has the logarithm of their number. */
  int spare = 64 - (1 << (access->index->info >> 1));
  long long index = spare > 0 ? (long long)((uint64_t)(uintptr_t)value << spare) >> spare : (intptr_t)value;
  if (told[access->line & 0xffff]) return;
  told[access->line & 0xffff] = 1;
  fprintf(stderr, "\nmazestep-bounds %u %lld %s\n", (unsigned)access->line, index, access->array->name);
}

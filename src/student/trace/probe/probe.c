/* Writes a traced program's records to the file that MAZESTEP_TRACE names.
   A record is 32-bit words: kind | length << 4 | channel << 12, the line, and `length` more.
   Those are the values, each after the number of its words. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "probe.h"

enum { RETURN = 2, LONGEST = 32, LARGEST_VALUE = 32, WRITTEN_AT_ONCE = 20000 };

static int record[2 + LONGEST], length;
static long written, most;
static FILE *file;

void mazestep_value(const volatile void *bytes, unsigned long size) {
  int words = bytes && size <= LARGEST_VALUE ? (int)(size + 3) / 4 : 0;
  if (length + 1 + words > LONGEST) return;
  record[2 + length++] = words;
  if (words == 0) return;
  record[1 + length + words] = 0;
  memcpy(record + 2 + length, (const void *)bytes, size);
  length += words;
}

/* Returns a frame, which is the channel and a line. */
int mazestep_record(int kind, int channel, int line) {
  if (!file) {
    file = fopen(getenv("MAZESTEP_TRACE"), "wb");
    most = atol(getenv("MAZESTEP_RECORDS"));
    if (!file) abort();
  }
  record[0] = kind | length << 4 | channel << 12;
  record[1] = line;
  fwrite(record, sizeof *record, 2 + length, file);
  length = 0;
  /* A crash must not take the last steps with it. */
  if (++written < WRITTEN_AT_ONCE || written % 64 == 0 || written == most) fflush(file);
  if (written == most) _Exit(0);
  return channel << 20 | line;
}

void mazestep_return(int *frame) { mazestep_record(RETURN, *frame >> 20, *frame & 0xfffff); }

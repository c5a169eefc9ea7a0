/* What a Visual Studio project takes from Windows' own headers. */
#ifndef VISUAL_STUDIO_STAND_IN
#define VISUAL_STUDIO_STAND_IN
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifndef _WIN32
typedef char _TCHAR, TCHAR;
#define _tmain main
#define printf_s printf

/* After each %c, %s or %[ comes the size of its buffer, which scanf must not be given. */
static int scanf_s(const char *format, ...) {
  void *p[12] = {0};
  int count = 0;
  const char *at = format;
  va_list given;
  va_start(given, format);
  while (count < 12 && (at = strchr(at, '%'))) {
    int is_stored = at[1] != '%' && at[1] != '*';
    at += 1 + strspn(at + 1, "*0123456789hlL");
    if (!*at) break;
    if (is_stored) p[count++] = va_arg(given, void *);
    if (is_stored && strchr("cs[", *at)) (void)va_arg(given, unsigned);
    at++;
  }
  va_end(given);
  return scanf(format, p[0], p[1], p[2], p[3], p[4], p[5], p[6], p[7], p[8], p[9], p[10], p[11]);
}
#else
#include <tchar.h>
#endif
#endif

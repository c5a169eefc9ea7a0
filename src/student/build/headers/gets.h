/* Today's libraries have no gets, so a program that calls it gets this one. */
#include <stdio.h>
static char *old_gets(char *line) {
  char *at = line;
  int c = getchar();
  if (c == EOF) return 0;
  for (; c != EOF && c != '\n'; c = getchar()) *at++ = (char)c;
  *at = 0;
  return line;
}
#define gets old_gets

/* system("pause") would wait for a key, or print a complaint. */
#ifdef __cplusplus
#include <cstdlib>
#endif
#include <stdlib.h>
static int no_system(const char *command) { return command == 0; }
#ifdef __cplusplus
namespace std {
using ::no_system;
}
#endif
#define system no_system

/* What <iostream.h> was. */
#include <iostream>
using namespace std;

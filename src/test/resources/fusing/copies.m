// Short copies, which the library makes in bulk, between the program's own accesses to the same words.
#include <stdio.h>
#include <string.h>

int main(void) {
  _Alignas(8) char buffer[16];
  char tail[] = "cde";
  char *volatile start = buffer;
  int wrong = 0;
  for (int round = 0; round < 20000; round++) {
    char letter = 'a' + round % 26;
    *(long *)start = 0x2323232323002323;
    tail[1] = letter;
    strcat(start, tail);
    wrong += start[2] != 'c' || start[3] != letter || start[4] != 'e' || start[5] || start[6] != '#';
    start[0] = letter;
    strcpy(start + 9, start);
    wrong += start[9] != letter || start[12] != letter || start[14];
  }
  printf("%d wrong\n", wrong);
}

#ifndef BOARD_H
#define BOARD_H

typedef void (*handler)(void);

extern const handler vector_table[];
extern char _estack[]; /* from board.ld */

void Reset_Handler(void);
void Default_Handler(void);

#endif

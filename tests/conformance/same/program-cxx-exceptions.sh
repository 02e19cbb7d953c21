# A C++ exception crosses files and runs destructors, with static constructors, templates and virtual calls.
board_startup
cat >shared.h <<'EOF'
extern "C" void print(const char *);
struct Noisy { const char *text; ~Noisy() { print(text); } };
struct Error { virtual const char *what() const { return "caught "; } };
template <class T> __attribute__((noinline)) T twice(T x) { return x + x; }
void thrower(int);
EOF
cxx thrower -O1 <<'EOF'
#include "shared.h"
void thrower(int x) { Noisy n{"unwound "}; if (twice(x) == 4) throw Error(); }
EOF
cxx main -O1 <<'EOF'
#include "shared.h"
static struct Early { Early() { print("early "); } } early;
int main() { try { thrower(twice(1)); } catch (const Error &e) { print(e.what()); } }
EOF
same g++ -nostartfiles --specs=nosys.specs -T "$HERE/board/board.ld" startup.o main.o thrower.o -Wl,--gc-sections
prints mps2-an385 'early unwound caught '

# --check and --no-check choose what the boot checks do, and --fatal-warnings does not apply to them.
. "$HERE/mistakes/words.bash"
starter
change starter.ld 's/LENGTH(RAM);/LENGTH(RAM) - 4;/'
job=(-T starter.ld startup.o main.o)
warns stack-misaligned --fatal-warnings "${job[@]}"
warns stack-misaligned --no-check=thumb-bit "${job[@]}"
fails stack-misaligned --check=error "${job[@]}"
repaired --check=off "${job[@]}"
repaired --check=error --no-check=stack-misaligned "${job[@]}"
refused --no-check=stack-misalinged "${job[@]}"
says 'nearest: stack-misaligned'
refused --check=off --no-check=zzz "${job[@]}"
says 'empty-image.*branch-to-next'

job=(-T starter.ld.good -e reset startup.o main.o)
fails entry-misspelled --check=error "${job[@]}"
repaired --no-check=entry-misspelled "${job[@]}"

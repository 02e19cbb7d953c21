# The command keeps its arguments, its input and its exit status, and the host keeps its linker.
. "$HERE/tools/words.bash"
mkdir temporary
export TMPDIR=$PWD/temporary
with_glassld printf '[%s]' 'two words' '' '$HOME'
agree <(printf '[two words][][$HOME]') new.log
with_glassld -- cat <<<'typed'
says '^typed$'
"$BIN/with-glassld" sh -c 'exit 42'
(($? == 42)) || fail "the exit status was lost"
rmdir temporary || fail "files were left behind"

ask='cc -print-prog-name=ld; clang -print-prog-name=ld; command -v ld'
with_glassld sh -c "$ask"
agree <(sh -c "$ask") new.log

# A link to the wrapper works, and so does the wrapper inside itself.
ln -s "$BIN/with-glassld" 'other name'
with_glassld './other name' arm-none-eabi-ld --version
says glassld

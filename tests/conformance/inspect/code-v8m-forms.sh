# Each ARMv8-M and ARMv8.1-M form that Capstone lacks, and IT blocks, come out as they were written.
. "$HERE/inspect/words.bash"
CPU=(-march=armv8.1-m.main+mve.fp '-Wa,-march=armv8.1-m.main+mve.fp+pacbti' -mthumb -mfloat-abi=hard)
as_written <<'EOF'
ttt r2, r9
tta r3, r4
ttat r5, r6
vlstm sp
vlldm r1
mrs r0, psplim
mrs r1, control_ns
mrs r2, primask
msr msp_ns, r3
msr basepri_ns, r4
clrm {r0, r2, apsr}
csel r0, r1, r2, gt
csinc r3, zr, r4, eq
dls lr, r2
lsll r0, r1, #3
lsrl r2, r3, #32
asrl r4, r5, r6
pacbti r12, lr, sp
aut r12, lr, sp
vmaxnm.f32 s0, s1, s2
itete ne
addne r0, r1, r2
vmoveq.f32 s0, s1
ttne r0, r1
bxnseq lr
adds r0, r1, r2
EOF
asm loop <<<'.syntax unified; .thumb; wls lr, r0, done; again: vadd.i32 q0, q1, q2; le lr, again; done: .inst.w 0xffffffff'
dump -d loop.o
says 'wls.lr, r0, c <done>' 'le.lr, 4 <again>' '\.inst\.w.0xef220844.*MVE'

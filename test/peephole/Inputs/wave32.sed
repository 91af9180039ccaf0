# Turns a wave64 MIR test, with its checks, into the same test for wave32. Every
# SGPR pair and every 64-bit scalar operation in it must be a lane mask's,
# but for those of calls.
/SI_CALL/!s/(\$sgpr[0-9]+)_sgpr[0-9]+/\1/g
s/(S_[A-Z0-9_]+)_B64/\1_B32/g
s/(S_CMP_[A-Z]+)_U64/\1_U32/g
s/\$(exec|vcc)\b/$\1_lo/g
s/(implicit(-def)? \$exec)_lo/\1/g

# Reduces assembly to its labels, its instructions and the comments "; use ...".
/; use /b
s/[[:space:]]*;.*//
/^[[:space:]]*(\.|$)/{
  /^\.LBB/!d
}

"""property.py SEED COUNT CODE...: damage runs of saxpy.cl at random."""

import random
import subprocess
import sys
from collections import Counter
from pathlib import Path

CONTENTS = bytes(range(256))
NUMBERS = [0, 1, 4, 64, 2**16, 2**31, 2**32 - 1, 2**63, 2**64 - 1]
PIECES = [*map(str, NUMBERS), *"-,:.xe", "0x", "nan", "out", "local", "i8", ".npy"]


def damage_file(chooser, image):
    if chooser.random() < 0.1:
        return image[: chooser.randrange(len(image))]
    image = bytearray(image)
    # Most of the file is padding, where damage would test nothing.
    used = [at for at in range(0, len(image) - 8, 4) if any(image[at : at + 8])]
    for at in chooser.sample(used, chooser.choice([1, 1, 2, 8])):
        choice = chooser.randrange(3)
        if choice == 0:
            image[at + chooser.randrange(4)] ^= 1 << chooser.randrange(8)
        elif choice == 1:
            image[at : at + 4] = chooser.randbytes(4)
        else:
            image[at : at + 8] = chooser.choice(NUMBERS).to_bytes(8, "little")
    return image


def damage_word(chooser, word):
    start = chooser.randint(word.index("=") + 1, len(word))
    return word[:start] + chooser.choice(PIECES) + word[start + chooser.randrange(4) :]


def main():
    seed, count, *names = sys.argv[1:]
    images = [Path(name).read_bytes() for name in names]
    statuses = Counter()
    for case in range(int(count)):
        chooser = random.Random(f"{seed} {case}")
        image = chooser.choice(images)
        words = ["--kernel=saxpy", "--grid=64", "--block=64", "--arg=f32:2"]
        words += ["--arg=in:x", "--arg=inout:y", "--print=2:f32"]
        if chooser.random() < 0.25:
            index = chooser.randrange(len(words))
            words[index] = damage_word(chooser, words[index])
        else:
            image = damage_file(chooser, image)
        command = ["run", "damaged", *words]
        if chooser.random() < 0.15:
            command = ["diff", "damaged", names[0], words[0]]
        for name, contents in ("damaged", image), ("x", CONTENTS), ("y", CONTENTS):
            Path(name).write_bytes(contents)

        command = ["wavefold-sim", *command, "--max-steps=2000"]
        done = subprocess.run(command, capture_output=True, timeout=60)
        context = f"case {case}: {command}: status {done.returncode}: {done.stderr}"
        assert done.returncode in (0, 1, 2), context
        assert b"LLVM ERROR" not in done.stderr, context
        assert Path("x").read_bytes() == CONTENTS, context
        if done.returncode:
            assert b"error: " in done.stderr or b": different" in done.stdout, context
            assert Path("y").read_bytes() == CONTENTS, context
        statuses[done.returncode] += 1
    print(dict(statuses))
    assert len(statuses) == 3, "the damage is all harmless, or all fatal"


main()

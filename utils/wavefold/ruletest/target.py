"""The machines that the tests are for, and the registers that a case may use."""

from dataclasses import dataclass

# The 32-bit parts of a register, low first.
Words = tuple[str, ...]

VGPRS = [f"vgpr{n}" for n in range(16)]
SGPRS = [f"sgpr{n}" for n in range(8, 28)]
VCC: Words = ("vcc_lo", "vcc_hi")
EXEC: Words = ("exec_lo", "exec_hi")
SCC: Words = ("scc",)


@dataclass(frozen=True)
class Target:
    mcpu: str
    generation: int
    wave_size: int

    def __str__(self) -> str:
        return f"{self.mcpu}-wave{self.wave_size}"

    @property
    def aligns_vgprs(self) -> bool:
        return self.mcpu in ("gfx90a", "gfx942")

    @property
    def mask_words(self) -> int:
        return self.wave_size // 32

    @property
    def vcc(self) -> Words:
        return VCC[: self.mask_words]

    @property
    def exec(self) -> Words:
        return EXEC[: self.mask_words]

    @property
    def options(self) -> list[str]:
        return [f"-mcpu={self.mcpu}", f"-mattr=+wavefrontsize{self.wave_size}"]


TARGETS = (
    Target("gfx803", 8, 64),
    Target("gfx900", 9, 64),
    Target("gfx90a", 9, 64),
    Target("gfx942", 9, 64),
    Target("gfx1030", 10, 32),
    Target("gfx1030", 10, 64),
    Target("gfx1100", 11, 32),
    Target("gfx1100", 11, 64),
)


def register_name(words: Words) -> str:
    return "$" + {VCC: "vcc", EXEC: "exec"}.get(words, "_".join(words))

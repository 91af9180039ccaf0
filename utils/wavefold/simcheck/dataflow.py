"""Which instructions of a listing feed a store."""

import re
from dataclasses import dataclass

_REGISTER = re.compile(r"\b([vsa])(?:(\d+)\b|\[(\d+):(\d+)\])|\b(vcc)")
_STORE = re.compile(r"_store|_atomic|^ds_(?!read|load|b?permute|swizzle)")
_NO_RESULT = re.compile(
    r"s_(c?branch|cmp|bitcmp|wait|set|nop|delay|clause|send|end|barrier|sleep)|v_cmpx"
)
_TWO_RESULTS = re.compile(r"v_(\w+_co_|div_scale|mad_[iu]64)")
_READS_RESULT = re.compile(
    r"mac_|dot\dc|addk|mulk|cmov|bitset|writelane|d16|mix[lh]|_dpp|PRESERVE"
)
_SETS_SCC = re.compile(
    r"s_(add|sub|min|max|and|n?or|xn?or|nand|not|lsh|ashr|bfe|abs|bcnt|cmp|bitcmp)"
)
_READS_SCC = re.compile(r"s_(addc|subb|cselect|cmov)")


@dataclass(frozen=True)
class Effect:
    writes: frozenset[str]
    reads: frozenset[str]
    is_store: bool


def _registers(operands: list[str]) -> set[str]:
    found = set()
    for file, single, first, last, vcc in _REGISTER.findall(" ".join(operands)):
        if vcc:
            found.add(vcc)
        else:
            numbers = range(int(single or first), int(single or last) + 1)
            found.update(f"{file}{number}" for number in numbers)
    return found


def _effect(text: str) -> Effect:
    writes: set[str] = set()
    reads: set[str] = set()
    is_store = bool(_STORE.search(text))
    for half in text.split(" :: "):
        name, _, rest = half.partition(" ")
        operands = rest.split(", ")
        results = 2 if _TWO_RESULTS.match(name) else 1
        if is_store or _NO_RESULT.match(name):
            results = 0
        writes |= _registers(operands[:results])
        reads |= _registers(operands[0 if _READS_RESULT.search(half) else results :])
        if _SETS_SCC.match(name):
            writes.add("scc")
        if _READS_SCC.match(name):
            reads.add("scc")
        if name.startswith(("v_div_fmas", "v_dual_cndmask")):
            reads.add("vcc")
    return Effect(frozenset(writes), frozenset(reads), is_store)


def _successors(address: int, text: str, following: int | None) -> list[int | None]:
    found = []
    if not text.startswith(("s_branch", "s_endpgm", "s_setpc")):
        found.append(following)
    if branch := re.fullmatch(r"s_c?branch\w* (\d+)", text):
        words = (int(branch[1]) ^ 0x8000) - 0x8000
        found.append(address + 4 + 4 * words)
    return found


def feeding_a_store(listing: dict[int, str]) -> list[int]:
    """The instructions whose result flows, through registers, into a store.

    This is liveness in which only stores and what they need count as uses. It
    knows nothing of values, so a result that is always masked off still counts.
    """
    addresses = sorted(listing)
    effects = {address: _effect(listing[address]) for address in addresses}
    successors = {
        address: _successors(address, listing[address], following)
        for address, following in zip(addresses, [*addresses[1:], None])
    }
    needed: dict[int | None, frozenset[str]] = {}
    feeding = set()
    changed = True
    while changed:
        changed = False
        for address in reversed(addresses):
            effect = effects[address]
            live = frozenset[str]().union(
                *(needed.get(after, ()) for after in successors[address])
            )
            if effect.writes & live:
                feeding.add(address)
            if effect.is_store or address in feeding:
                live = (live - effect.writes) | effect.reads
            changed |= live != needed.get(address)
            needed[address] = live
    return sorted(feeding)

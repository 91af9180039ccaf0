import sys
from pathlib import Path
from unittest import mock

from wavefold import later_debian, rocm
from wavefold.fork import runtime
from wavefold.later_debian import Pin
from wavefold.process import Error

folder = Path(sys.argv[1])
with mock.patch.dict("os.environ", WAVEFOLD_CACHE=str(folder / "cache")):
    old = Pin(rocm.DEVICE_LIBS.path.replace("-2_amd64", "-0_amd64"), "0" * 64)
    assert list(later_debian.unpack(old).rglob("ocml.bc"))
    try:
        later_debian.unpack(Pin("r/rocprim/rocprim_5.7.1.orig.tar.gz", "0" * 64))
    except Error as error:
        print(" ".join(str(error).split()), flush=True)

debian, own = rocm.hip(), folder / "rocm"


def stage_without_debian():
    with (
        mock.patch.object(rocm, "_from_debian", side_effect=Error("it is gone")),
        mock.patch.dict("os.environ", ROCM_PATH=str(own)),
        mock.patch.object(runtime, "known_targets", lambda: ["gfx1201"]),
    ):
        runtime.stage(folder)
    assert (folder / "amdgcn/bitcode/oclc_isa_version_1201.bc").is_file()
    print((folder / "share/hip/version").read_text(), flush=True)


stage_without_debian()
assert not (folder / "hip-interface").exists()

for name, target in (
    ("include", debian.prefix / "include"),
    ("share/doc/hip/LICENSE.txt", debian.licence),
    ("lib/libamdhip64.so.6", debian.library),
):
    (own / name).parent.mkdir(parents=True, exist_ok=True)
    (own / name).symlink_to(target)
stage_without_debian()
assert "hipMalloc" in (folder / "hip-interface/exports.map").read_text()

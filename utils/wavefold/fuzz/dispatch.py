"""The code that calls kernels, so that one launch can run many of them."""

from typing import Sequence

from wavefold.fuzz import render
from wavefold.fuzz.inputs import FIELDS, LANE_BYTES, PLAN_ENTRY, RECORD_BYTES
from wavefold.fuzz.program import Kernel
from wavefold.fuzz.types import I32, I64

_UNUSED_INPUTS = (
    "dispatch-ptr queue-ptr implicitarg-ptr dispatch-id lds-kernel-id workgroup-id-y "
    "workgroup-id-z workitem-id-y workitem-id-z"
).split()


def table(kernels: Sequence[Kernel]) -> str:
    entries = ", ".join(f"ptr @{kernel.name}" for kernel in kernels)
    kind = f"[{len(kernels)} x ptr]"
    return f"@kernels = internal addrspace(4) constant {kind} [{entries}]\n"


def call_kernel(wave_size: int, prepare: str, attributes: str = "") -> str:
    """IR that runs entry %run of %plan in %lane, and goes on to the label done.

    `prepare` must define %local, a copy of the record at %shared.
    """
    return f"""\
  %run.at = mul i32 %run, {PLAN_ENTRY.size}
  %index.p = getelementptr i8, ptr addrspace(4) %plan, i32 %run.at
  %index = load i32, ptr addrspace(4) %index.p
  %record.p = getelementptr i8, ptr addrspace(4) %index.p, i32 4
  %record = load i32, ptr addrspace(4) %record.p
  %active.p = getelementptr i8, ptr addrspace(4) %index.p, i32 8
  %active = load i64, ptr addrspace(4) %active.p
  %shared.at = mul i32 %record, {RECORD_BYTES}
  %shared = getelementptr i8, ptr addrspace(1) %pool, i32 %shared.at
{prepare}
  %lane.wide = zext i32 %lane to i64
  %shifted = lshr i64 %active, %lane.wide
  %is.active = trunc i64 %shifted to i1
  br i1 %is.active, label %call, label %done
call:
  %mine.at = mul i32 %lane, {RECORD_BYTES}
  %first = getelementptr i8, ptr addrspace(1) %shared, i32 {RECORD_BYTES}
  %mine = getelementptr i8, ptr addrspace(1) %first, i32 %mine.at
  %wave = mul i32 %run, {wave_size}
  %item = add i32 %wave, %lane
  %out.at = mul i32 %item, {LANE_BYTES}
  %out = getelementptr i8, ptr addrspace(1) %results, i32 %out.at
  %a.p = getelementptr i8, ptr addrspace(1) %mine, i32 {FIELDS[I32][0]}
  %a = load i32, ptr addrspace(1) %a.p
  %b.p = getelementptr i8, ptr addrspace(1) %mine, i32 {FIELDS[I64][0]}
  %b = load i64, ptr addrspace(1) %b.p
  %kernel.p = getelementptr ptr, ptr addrspace(4) @kernels, i32 %index
  %kernel = load ptr, ptr addrspace(4) %kernel.p
  call void %kernel({render.PARAMETERS.replace(".v", "")}) {attributes}
"""


def gpu_functions(kernels: Sequence[Kernel]) -> str:
    """A module of kernels for one machine, with nothing that calls them."""
    machine = kernels[0].machine
    common = [
        "convergent nounwind",
        f'"target-cpu"="{machine.mcpu}"',
        f'"target-features"="+wavefrontsize{machine.wave_size}"',
        f'"amdgpu-flat-work-group-size"="1,{machine.wave_size}"',
        *(f'"amdgpu-no-{name}"' for name in _UNUSED_INPUTS),
    ]
    if machine.flushes:
        common.append('"denormal-fp-math"="preserve-sign" "amdgpu-ieee"="false"')
    own = '"amdgpu-no-workgroup-id-x" "amdgpu-no-workitem-id-x"'
    return "\n".join(
        [
            'target triple = "amdgcn-amd-amdhsa"\n',
            *(render.function(kernel, for_host=False) for kernel in kernels),
            f"attributes #0 = {{ {' '.join(common)} {own} }}",
            f"attributes #1 = {{ {' '.join(common)} }}\n",
        ]
    )


def gpu_module(kernels: Sequence[Kernel]) -> str:
    """The kernels, and an entry point in which workgroup N runs entry N of a plan."""
    prepare = f"""\
  %word = and i32 %lane, {RECORD_BYTES // 4 - 1}
  %from = getelementptr i32, ptr addrspace(1) %shared, i32 %word
  %to = getelementptr i32, ptr addrspace(3) %local, i32 %word
  %copied = load i32, ptr addrspace(1) %from
  store i32 %copied, ptr addrspace(3) %to
  call void @llvm.amdgcn.wave.barrier()"""
    return f"""\
{gpu_functions(kernels)}
{table(kernels)}
define amdgpu_kernel void @dispatch(ptr addrspace(4) %plan, ptr addrspace(1) %pool,
    ptr addrspace(1) %results, ptr addrspace(3) %local) #1 {{
  %run = call i32 @llvm.amdgcn.workgroup.id.x()
  %lane = call i32 @llvm.amdgcn.workitem.id.x()
{call_kernel(kernels[0].machine.wave_size, prepare, "#0")}
  br label %done
done:
  ret void
}}
"""

; The pass runs from -O1, and not with -wavefold=false or on an optnone function.
; DEFINE: %{llc} = llc -mtriple=amdgcn-amd-amdhsa -mcpu=gfx1030 -verify-machineinstrs -pass-remarks=wavefold-peephole -o -
; RUN: %{llc} -O1 %s 2>%t | FileCheck %s --check-prefix=ON
; RUN: FileCheck %s --check-prefix=REMARK <%t
; RUN: %{llc} %s | FileCheck %s --check-prefix=ON
; RUN: %{llc} -O3 -global-isel %s | FileCheck %s --check-prefix=ON
; RUN: %{llc} -wavefold=false %s 2>&1 | FileCheck %s --check-prefix=OFF --implicit-check-not=remark
; RUN: %{llc} -O0 -debug-pass=Structure %s 2>&1 | FileCheck %s --check-prefix=NONE --implicit-check-not='Wavefold Peephole'
; RUN: sed 's/nounwind/noinline optnone/' %s | %{llc} 2>&1 | FileCheck %s --check-prefix=NONE --implicit-check-not=remark

; REMARK: remark: {{.*}} short-compare in guarded_store
; ON:     v_cmpx_lt_u32_e32 v0, v1
; OFF:    v_cmpx_lt_u32_e64 v0, v1
; NONE:   {{^}}guarded_store:

define void @guarded_store(i32 %a, i32 %b, ptr addrspace(1) %p) nounwind {
  %less = icmp ult i32 %a, %b
  br i1 %less, label %store, label %end
store:
  store i32 %a, ptr addrspace(1) %p
  br label %end
end:
  ret void
}

; An element of a vector of conditions that no later block reads is compiled, also if it compares
; uniform values that are in VGPRs.
; RUN: %validate %s gfx900,gfx1100
define amdgpu_kernel void @two_conditions(ptr addrspace(1) %out, <2 x float> %a, <2 x i32> %n) {
entry:
  %squares = fmul <2 x float> %a, %a
  %bits = bitcast <2 x float> %squares to <2 x i32>
  %above = icmp ugt <2 x i32> %bits, %n
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %keys = insertelement <2 x i32> %n, i32 %id, i32 1
  %match = icmp eq <2 x i32> %keys, <i32 3, i32 3>
  %differ = xor <2 x i1> %above, %match
  %first = extractelement <2 x i1> %differ, i32 0
  br i1 %first, label %write, label %done
write:
  %second = extractelement <2 x i1> %differ, i32 1
  %number = zext i1 %second to i32
  %to = getelementptr i32, ptr addrspace(1) %out, i32 %id
  store i32 %number, ptr addrspace(1) %to
  br label %done
done:
  ret void
}

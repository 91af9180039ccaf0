; The branch behind the loop goes by the flag with which the last round began, not by the next one.
; RUN: %validate %s gfx900,gfx1100
define amdgpu_kernel void @last_flag(ptr addrspace(1) %out, i32 %n, i32 %m) {
entry:
  %start = icmp eq i32 %m, 7
  %rounds = and i32 %n, 7
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %flag = phi i1 [%start, %entry], [%odd, %loop]
  %number = zext i1 %flag to i32
  %cast = bitcast i32 %number to float
  %kept = freeze float %cast
  store volatile float %kept, ptr addrspace(1) %out
  %next = add i32 %i, 1
  %bit = and i32 %next, 1
  %odd = icmp ne i32 %bit, 0
  %more = icmp ult i32 %next, %rounds
  br i1 %more, label %loop, label %exit
exit:
  %bits = bitcast float %kept to i32
  %set = icmp eq i32 %bits, 1
  br i1 %set, label %mark, label %done
mark:
  %second = getelementptr i32, ptr addrspace(1) %out, i32 1
  store i32 55, ptr addrspace(1) %second
  br label %done
done:
  ret void
}

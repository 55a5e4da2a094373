// A disk image that runs one static x86-64 Linux program, PROGRAM, on a bare emulated PC. Booting
// Linux would take Bochs minutes. This enters 64-bit mode with AVX-512 on, loads the program, and
// answers the five system calls that it cannot do without. A fault ends the emulation.

#define PAGE_TABLES 0x1000
#define KERNEL_STACK 0x7C00
#define PROGRAM_FILE 0x2000000
#define PROGRAM_STACK 0x4000000
#define HEAP 0x4000000
#define HEAP_END 0xC000000
#define CONSOLE_PORT 0xE9

        .code16
        .globl _start
_start:
        xor %ax, %ax
        mov %ax, %ds
        mov %ax, %es
        mov %ax, %ss
        mov $KERNEL_STACK, %sp
        mov $0x0201, %ax                // The BIOS reads the second sector of this code.
        mov $2, %cx
        xor %dh, %dh
        mov $second_sector, %bx
        int $0x13
        cli

        mov $PAGE_TABLES, %di           // Map the first gigabyte to itself, in 2 MB pages.
        mov $0x3000, %cx
        xor %al, %al
        rep stosb
        movl $PAGE_TABLES + 0x1003, PAGE_TABLES
        movl $PAGE_TABLES + 0x2003, PAGE_TABLES + 0x1000
        mov $PAGE_TABLES + 0x2000, %di
        mov $0x83, %eax
        mov $512, %cx
1:      mov %eax, (%di)
        add $0x200000, %eax
        add $8, %di
        loop 1b
        mov $PAGE_TABLES, %eax
        mov %eax, %cr3

        mov $0x40620, %eax              // OSXSAVE, OSXMMEXCPT, OSFXSR and PAE
        mov %eax, %cr4
        mov $0xC0000080, %ecx           // EFER: long mode and the syscall instruction
        mov $0x101, %eax
        xor %edx, %edx
        wrmsr
        lgdt descriptor_table
        mov $0x80000033, %eax           // Paging, protection and the FPU
        mov %eax, %cr0
        ljmp $8, $long_mode

        .code64
long_mode:
        fninit
        xor %ecx, %ecx                  // XCR0: the x87, SSE, AVX and AVX-512 registers
        mov $0xE7, %eax
        xsetbv
        mov $0xC0000082, %ecx           // LSTAR: where a system call goes
        mov $system_call, %eax
        wrmsr
        dec %ecx                        // STAR: and in which segment
        mov $8, %edx
        wrmsr

        mov $2, %ebx                    // Read the program from the first ATA disk.
        mov $PROGRAM_FILE, %edi
1:      mov %rbx, %rax
        shl $8, %rax
        mov $0x20E000000001, %rcx       // For ports 1F2 to 1F7: one sector, its number, "read"
        or %rcx, %rax
        mov $0x1F2, %dx
2:      out %al, %dx
        shr $8, %rax
        inc %dx
        cmp $0x1F8, %dx
        jne 2b
        dec %dx
3:      in %dx, %al                     // Wait until it is not busy and has data.
        and $0x88, %al
        cmp $0x08, %al
        jne 3b
        mov $0x1F0, %dx
        mov $256, %ecx
        rep insw
        inc %ebx
        cmp $PROGRAM_FILE + (program_end - program), %edi
        jb 1b

        mov PROGRAM_FILE + 32, %rbx     // Copy each PT_LOAD segment. Fresh memory is zero.
        movzwl PROGRAM_FILE + 56, %edx
1:      cmpl $1, PROGRAM_FILE(%rbx)
        jne 2f
        mov PROGRAM_FILE + 8(%rbx), %rsi
        add $PROGRAM_FILE, %rsi
        mov PROGRAM_FILE + 16(%rbx), %rdi
        mov PROGRAM_FILE + 32(%rbx), %rcx
        rep movsb
2:      add $56, %rbx
        dec %edx
        jnz 1b

        mov $PROGRAM_STACK - 256, %esp
        mov %esp, %edi
        mov $first_frame, %esi
        mov $first_frame_end - first_frame, %ecx
        rep movsb
        jmp *PROGRAM_FILE + 24

segments:
        .quad 0, 0x00209A0000000000
descriptor_table:
        .word 15
        .long segments

        .org 510
        .word 0xAA55
second_sector:

// The program runs in ring 0 too, so returning is a jump. Only rax, rcx and r11 may change.
system_call:
        mov %rsp, %r11
        mov $KERNEL_STACK, %esp
        push %rcx
        push %rdx
        push %rsi
        cmp $1, %eax
        je write
        cmp $10, %eax                   // mprotect
        je succeed
        cmp $12, %eax
        je brk
        cmp $158, %eax
        je set_thread_pointer
        cmp $231, %eax
        je exit
        mov $-38, %rax                  // ENOSYS
return:
        pop %rsi
        pop %rdx
        pop %rcx
        mov %r11, %rsp
        jmp *%rcx

write:
        mov %rdx, %rax
        mov %rdx, %rcx
        mov $CONSOLE_PORT, %dx
        rep outsb
        jmp return

// The heap only grows, so that new memory is always zero.
brk:
        cmp heap_top, %rdi
        jb 1f
        cmp $HEAP_END, %rdi
        ja 1f
        mov %rdi, heap_top
1:      mov heap_top, %rax
        jmp return

set_thread_pointer:
        mov $0xC0000100, %ecx
        mov %esi, %eax
        xor %edx, %edx
        wrmsr
succeed:
        xor %eax, %eax
        jmp return

// Bochs has no exit status of ours, so the program's output has to tell.
exit:
        mov $shutdown, %esi
        mov $8, %ecx
        mov $0x8900, %dx
        rep outsb
        hlt

heap_top:
        .quad HEAP
// argc, argv, no environment, and the auxiliary vector: AT_PAGESZ and AT_RANDOM.
first_frame:
        .quad 2, name, argument, 0, 0, 6, 4096, 25, _start, 0, 0
first_frame_end:
name:
        .asciz "program"
argument:
        .asciz ARGUMENT
shutdown:
        .ascii "Shutdown"

        .org 1024
program:
        .incbin PROGRAM
program_end:

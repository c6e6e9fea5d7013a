/* The backstop: Landlock, where the kernel has it. */
#pragma once

typedef enum { SANDBOX_ON, SANDBOX_UNAVAILABLE, SANDBOX_FAILED } SandboxResult;

/* From now on the process can change only what is beneath the working directory, and read besides
 * only terminfo and the installed packs. It can run no program and, as far as the kernel can see to
 * it, use no TCP and signal no other process. A failure sets errno. */
SandboxResult sandbox_enter(void);

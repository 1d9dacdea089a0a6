//! Makes glibc's allocator return freed memory to the system. Without glibc, these functions do nothing.

#![allow(unsafe_code)]

/// Fixes glibc's thresholds so that large buffers are returned when freed. By default it raises them after the first
/// large free, and each thread would then keep the memory of every stage of an import for ever.
pub fn return_large_buffers() {
    // SAFETY: `mallopt` takes two integers and locks the allocator itself.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        // The thresholds exceed the size of a board's picture, so that its buffer is reused for the next guess.
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 << 20);
    }
}

/// Returns the free pages between small allocations to the system, because a large buffer cannot reuse them.
pub fn return_free_memory() {
    // SAFETY: `malloc_trim` takes an integer and locks the allocator itself.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::malloc_trim(0);
    }
}

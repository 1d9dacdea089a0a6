//! Makes glibc's allocator give memory back. On any other system these do nothing.

#![allow(unsafe_code)]

/// Once glibc has freed one large buffer, it keeps all later ones of that size, for each thread. An upload would then
/// hold every stage's memory at once, and for good. Fixed thresholds turn that off.
pub fn return_large_buffers() {
    // SAFETY: `mallopt` takes two integers and locks the allocator itself.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        // Above the size of a board's pixels, which are better kept for the next guess.
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 << 20);
    }
}

/// Gives back the gaps that earlier work left between small buffers, which a large one cannot use.
pub fn return_free_memory() {
    // SAFETY: `malloc_trim` takes an integer and locks the allocator itself.
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unsafe {
        libc::malloc_trim(0);
    }
}

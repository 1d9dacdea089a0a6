//! Makes the system's allocator give large buffers back.

/// Once glibc has freed one large buffer, it keeps all later ones of that size, for each thread. An upload would then
/// hold every stage's memory at once, and for good. Fixed thresholds turn that off.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code)]
pub fn return_large_buffers() {
    // SAFETY: `mallopt` takes two integers and locks the allocator itself.
    unsafe {
        // Above the size of a board's pixels, which are better kept for the next guess.
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 << 20);
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn return_large_buffers() {}

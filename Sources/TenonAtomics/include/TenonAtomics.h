// Atomics and a lock for Tenon. The standard library's need iOS 18, and Thread Sanitizer cannot see its lock on Linux.

#ifndef TENON_ATOMICS_H
#define TENON_ATOMICS_H

#ifdef __APPLE__
#include <os/lock.h>
#else
#include <pthread.h>
#endif

#pragma clang assume_nonnull begin

/// Swift's `UInt`.
typedef unsigned long tenon_word;

static inline tenon_word tenon_load(const tenon_word *word) { return __atomic_load_n(word, __ATOMIC_ACQUIRE); }

static inline tenon_word tenon_peek(const tenon_word *word) { return __atomic_load_n(word, __ATOMIC_RELAXED); }

static inline void tenon_store(tenon_word *word, tenon_word value) {
  __atomic_store_n(word, value, __ATOMIC_RELEASE);
}

static inline tenon_word tenon_add(tenon_word *word, tenon_word value) {
  return __atomic_fetch_add(word, value, __ATOMIC_ACQ_REL);
}

static inline tenon_word tenon_or(tenon_word *word, tenon_word bits) {
  return __atomic_fetch_or(word, bits, __ATOMIC_ACQ_REL);
}

static inline tenon_word tenon_exchange(tenon_word *word, tenon_word value) {
  return __atomic_exchange_n(word, value, __ATOMIC_ACQ_REL);
}

static inline tenon_word tenon_exchange_if_equal(tenon_word *word, tenon_word value, tenon_word expected) {
  __atomic_compare_exchange_n(word, &expected, value, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE);
  return expected;
}

/// Binds only the compiler, and becomes no instruction.
static inline void tenon_compiler_fence(void) { __atomic_signal_fence(__ATOMIC_SEQ_CST); }

/// Memory that suits any Swift type. Swift's own `allocate` takes half as long again, which opening a scope would show.
static inline void *tenon_allocate(long size) {
  void *memory = __builtin_malloc((unsigned long)size);
  if (!memory) __builtin_trap();
  return memory;
}

static inline void tenon_free(void *memory) { __builtin_free(memory); }

/// A lock is ready when it is all zeros, and needs no destroying.
#ifdef __APPLE__
typedef struct { os_unfair_lock system; } tenon_lock;

static inline void tenon_take(tenon_lock *lock) { os_unfair_lock_lock(&lock->system); }
static inline void tenon_release(tenon_lock *lock) { os_unfair_lock_unlock(&lock->system); }
#else
typedef struct { pthread_mutex_t system; } tenon_lock;

static inline void tenon_take(tenon_lock *lock) { pthread_mutex_lock(&lock->system); }
static inline void tenon_release(tenon_lock *lock) { pthread_mutex_unlock(&lock->system); }
#endif

#if defined(__linux__) && !defined(_GNU_SOURCE)
/// Swift does not import this extension by itself.
int pthread_getattr_np(pthread_t, pthread_attr_t *);
#endif

#pragma clang assume_nonnull end

#endif

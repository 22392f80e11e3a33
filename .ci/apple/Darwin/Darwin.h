// Stands in for Darwin where there is no Apple SDK. It declares what the libraries call, with the types and the
// nullability that Apple's open-source libpthread and Libc give them. Before adding a declaration, look it up there.

typedef __SIZE_TYPE__ size_t;
typedef long ssize_t;
typedef long time_t;
typedef int int32_t;
typedef unsigned long long uint64_t;

// These headers state no nullability, so Swift sees implicitly unwrapped pointers.
void *malloc(size_t);
void *calloc(size_t, size_t);
void free(void *);
void *memcpy(void *, const void *, size_t);
void *memset(void *, int, size_t);
int memcmp(const void *, const void *, size_t);
char *getenv(const char *);
ssize_t write(int, const void *, size_t);
void *dlopen(const char *, int);
void *dlsym(void *, const char *);
int dlclose(void *);
int sched_yield(void);

#define RTLD_LAZY 0x1
#define RTLD_NOW 0x2
#define RTLD_NOLOAD 0x10
#define STDERR_FILENO 2
#define ETIMEDOUT 60

struct timespec {
  time_t tv_sec;
  long tv_nsec;
};

// A plain enum, which Swift imports as a struct with global constants.
typedef enum : unsigned int {
  QOS_CLASS_USER_INTERACTIVE = 0x21,
  QOS_CLASS_USER_INITIATED = 0x19,
  QOS_CLASS_DEFAULT = 0x15,
  QOS_CLASS_UTILITY = 0x11,
  QOS_CLASS_BACKGROUND = 0x09,
  QOS_CLASS_UNSPECIFIED = 0x00,
} qos_class_t;

qos_class_t qos_class_self(void);
qos_class_t qos_class_main(void);

// Unlike Linux's, a thread is a pointer, and a key is as wide as one.
struct _opaque_pthread_t { long __sig; };
struct _opaque_pthread_attr_t { long __sig; char __opaque[56]; };
struct _opaque_pthread_mutex_t { long __sig; char __opaque[56]; };
struct _opaque_pthread_mutexattr_t { long __sig; char __opaque[8]; };
struct _opaque_pthread_cond_t { long __sig; char __opaque[40]; };
struct _opaque_pthread_condattr_t { long __sig; char __opaque[8]; };
typedef struct _opaque_pthread_t *pthread_t;
typedef struct _opaque_pthread_attr_t pthread_attr_t;
typedef struct _opaque_pthread_mutex_t pthread_mutex_t;
typedef struct _opaque_pthread_mutexattr_t pthread_mutexattr_t;
typedef struct _opaque_pthread_cond_t pthread_cond_t;
typedef struct _opaque_pthread_condattr_t pthread_condattr_t;
typedef unsigned long pthread_key_t;
typedef struct pthread_override_s *pthread_override_t;

#define NOASYNC __attribute__((__swift_attr__("@_unavailableFromAsync")))

#pragma clang assume_nonnull begin

int pthread_mutex_init(pthread_mutex_t *, const pthread_mutexattr_t *_Nullable);
int pthread_mutex_destroy(pthread_mutex_t *);
NOASYNC int pthread_mutex_lock(pthread_mutex_t *);
NOASYNC int pthread_mutex_trylock(pthread_mutex_t *);
NOASYNC int pthread_mutex_unlock(pthread_mutex_t *);

int pthread_cond_init(pthread_cond_t *, const pthread_condattr_t *_Nullable);
int pthread_cond_destroy(pthread_cond_t *);
int pthread_cond_signal(pthread_cond_t *);
int pthread_cond_broadcast(pthread_cond_t *);
NOASYNC int pthread_cond_wait(pthread_cond_t *, pthread_mutex_t *);
NOASYNC int pthread_cond_timedwait(pthread_cond_t *, pthread_mutex_t *, const struct timespec *_Nullable);
NOASYNC int pthread_cond_timedwait_relative_np(pthread_cond_t *, pthread_mutex_t *, const struct timespec *_Nullable);

int pthread_key_create(pthread_key_t *, void (*_Nullable)(void *));
int pthread_key_delete(pthread_key_t);
void *_Nullable pthread_getspecific(pthread_key_t);
NOASYNC int pthread_setspecific(pthread_key_t, const void *_Nullable);

pthread_t pthread_self(void);
int pthread_equal(pthread_t _Nullable, pthread_t _Nullable);
int pthread_main_np(void);
size_t pthread_get_stacksize_np(pthread_t);
void *pthread_get_stackaddr_np(pthread_t);

// The result is declared non-null, though the function returns NULL when it cannot start an override.
pthread_override_t pthread_override_qos_class_start_np(pthread_t, qos_class_t, int);
int pthread_override_qos_class_end_np(pthread_override_t);

#pragma clang assume_nonnull end

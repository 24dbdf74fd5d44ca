// What the typemaps of java.i do with JNI.
#ifndef TACT_JVM_HPP
#define TACT_JVM_HPP

#include <jni.h>

#include <array>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <memory>
#include <new>
#include <span>

namespace tact::jvm {

inline void throw_out_of_memory(JNIEnv* env, const char* message) {
  if (jclass error = env->FindClass("java/lang/OutOfMemoryError")) env->ThrowNew(error, message);
}

inline void get_region(JNIEnv* env, jlongArray array, jsize count, std::int64_t* into) {
  env->GetLongArrayRegion(array, 0, count, reinterpret_cast<jlong*>(into));
}
inline void get_region(JNIEnv* env, jintArray array, jsize count, std::int32_t* into) {
  env->GetIntArrayRegion(array, 0, count, into);
}
inline void get_region(JNIEnv* env, jdoubleArray array, jsize count, double* into) {
  env->GetDoubleArrayRegion(array, 0, count, into);
}
inline void get_region(JNIEnv* env, jbyteArray array, jsize count, char* into) {
  env->GetByteArrayRegion(array, 0, count, reinterpret_cast<jbyte*>(into));
}

// A copy of a Java array, on the stack if it is small. Pinning the array instead would hold up the
// garbage collector, and so every other thread, for the length of the call.
template <class T>
class Copy {
 public:
  // False if it has thrown in Java.
  bool read(JNIEnv* env, auto array) {
    return array == nullptr || read(env, array, env->GetArrayLength(array));
  }

  bool read(JNIEnv* env, auto array, jsize count) {
    count_ = count;
    if (count_ > std::ssize(small_)) {
      large_.reset(new (std::nothrow) T[count_]);
      if (large_ == nullptr) {
        throw_out_of_memory(env, "tact has no room for a copy of its input");
        return false;
      }
    }
    get_region(env, array, count_, data());
    return true;
  }

  std::span<const T> span() { return {data(), static_cast<std::size_t>(count_)}; }
  T* data() { return large_ != nullptr ? large_.get() : small_.data(); }

 private:
  alignas(std::int64_t) std::array<T, 2048 / sizeof(T)> small_;
  std::unique_ptr<T[]> large_;
  jsize count_ = 0;
};

struct Watcher {
  JNIEnv* env;
  jobject object;
};

// A tact_progress that calls Watcher.cancels. An exception cancels the call, and stays pending.
inline std::int32_t report(void* context, std::int64_t done, std::int64_t total) {
  const auto [env, object] = *static_cast<const Watcher*>(context);
  if (env->ExceptionCheck()) return 1;
  jclass type = env->GetObjectClass(object);
  jmethodID cancels = env->GetMethodID(type, "cancels", "(JJ)Z");
  env->DeleteLocalRef(type);
  if (cancels == nullptr) return 1;
  const bool cancelled = env->CallBooleanMethod(object, cancels, jlong{done}, jlong{total});
  return env->ExceptionCheck() || cancelled ? 1 : 0;
}

// Moves a reply into a Java array, unless it is the failure that a pending exception caused.
inline jbyteArray take_bytes(JNIEnv* env, char* data, std::int64_t length) {
  jbyteArray array = nullptr;
  if (data == nullptr || length > std::numeric_limits<jsize>::max()) {
    throw_out_of_memory(env, "tact has no room for its result: split the batch");
  } else if (*reinterpret_cast<const std::int64_t*>(data) == 0 || !env->ExceptionCheck()) {
    const auto count = static_cast<jsize>(length);
    array = env->NewByteArray(count);
    if (array != nullptr) env->SetByteArrayRegion(array, 0, count, reinterpret_cast<jbyte*>(data));
  }
  std::free(data);
  return array;
}

}  // namespace tact::jvm

#endif
